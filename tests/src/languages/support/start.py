# Runs a solution with the standard library alone. Python is started with -S for that,
# which also drops exit(), so this brings it back. No name of ours is left for the solution to see.
def load(main):
    import os, site, sys

    # CPython's input() asks each time whether sys.stdin.fileno() is a terminal. BOJ charges for that
    # system call, and Linux counts only reads and writes. So fileno() becomes an empty write, which
    # returns 0 too. input() itself stays as it is, and no frame of ours ever lies below it.
    def count_input():
        from _functools import partial

        # To a file of our own, since the solution may close or replace any of the first three. Its
        # number is high, so that the solution's own files get their usual ones.
        own_file = os.dup2(1, min(256, os.sysconf("SC_OPEN_MAX")) - 1, inheritable=False)
        empty_write = partial(os.write, own_file, b"")
        sys.stdin.fileno = sys.stdin.buffer.raw.fileno = empty_write
        flush_errors = sys.stderr.flush

        # For `sys.stdin = open(0)`: input() flushes standard error before it asks the new stream.
        def flush_and_follow_stdin():
            flush_errors()
            try:
                if sys.stdin.fileno is not empty_write and sys.stdin.fileno() == 0:
                    sys.stdin.fileno = empty_write
            except Exception:
                pass  # The solution has put something else in the place of a file.

        sys.stderr.flush = flush_and_follow_stdin

    def show(kind, error, trace):
        while trace and trace.tb_frame.f_code is not solution:
            trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)
        if issubclass(kind, ModuleNotFoundError):
            sys.stderr.write("The judge's Python has only the standard library.\n")
        if issubclass(kind, RecursionError):
            sys.stderr.write(
                "If the recursion does end, call sys.setrecursionlimit first, with a little more "
                "than the depth that it needs.\n"
            )

    # This file's frame lies below the solution's, and must not count against its depth.
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - 1
    sys.setrecursionlimit = lambda limit: set_limit(limit if limit == 2**31 - 1 else limit + 1)
    sys.setrecursionlimit(get_limit())
    if "JUDGE_COUNTS_INPUT" in os.environ and sys.implementation.name == "cpython":
        count_input()
    site.setquit()
    sys.excepthook = show
    del sys.argv[0], main["load"]
    main["__file__"] = sys.argv[0]
    # As text, so that a coding declaration has no say: the copy is UTF-8, as if pasted.
    with open(sys.argv[0], encoding="utf-8") as source:
        solution = compile(source.read(), sys.argv[0], "exec")
    # As a function, since in some versions exec() takes a further frame.
    return type(show)(solution, main)


# With globals of its own. Or its hooks would keep the solution's alive, and Python would not flush
# a writer among those when the program ends.
type(load)(load.__code__, {"__builtins__": __builtins__})(globals())()

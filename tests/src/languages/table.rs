//! The languages, a row each. `docs/judges.md` says where the commands and allowances are from.

use super::java;
use super::language::{standard, Counting, FewerCalls, Language, Layout, Measure, Standard, Terms};
use crate::judges::Judge;
use crate::text::has_any;

const GARBAGE: &str = "; and in Java, short-lived objects count until they are collected, which \
    BOJ's large heap puts off";

const PLAIN: Terms = Terms {
    standards: &[],
    also_chosen: None,
    build_flags: "",
    run_flags: "",
    time: (1, 0),
    memory: (1, 0),
    counting: None,
    further_hogs: "",
};

const C_TERMS: Terms = Terms {
    standards: &[standard("C11", 2011, "-std=gnu11"), standard("C99", 1999, "-std=gnu99")],
    build_flags: "-DONLINE_JUDGE",
    ..PLAIN
};

const CPP_20: Standard = standard("C++20", 2020, "-std=gnu++20");

const CPP_TERMS: Terms = Terms {
    standards: &[
        standard("C++17", 2017, "-std=gnu++17"),
        CPP_20,
        // Older compilers know it only by this flag.
        standard("C++23", 2023, "-std=gnu++2b"),
    ],
    also_chosen: Some(CPP_20),
    ..C_TERMS
};

const BOJ_MACROS: &str = "-DONLINE_JUDGE -DBOJ";

const fn address_space(empty_kilobytes: u64) -> Option<Counting> {
    Some(Counting { empty_kilobytes, measure: Measure::AddressSpaceAndCalls })
}

const fn resident_size(empty_kilobytes: u64) -> Option<Counting> {
    Some(Counting { empty_kilobytes, measure: Measure::ResidentSize })
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tool: "gcc",
    package: "GCC (Debian: gcc)",
    settings: &["CC"],
    variant: None,
    empty_program: "int main(void) { return 0; }",
    support: &[],
    build: "-O2 -o {binary} {file} -lm",
    listing: Some("-E -P -fpch-preprocess"),
    // The preprocessor's output holds the headers, but not a precompiled one or an assembler's
    // file.
    may_read_more: |_, listing| has_any(listing, &["pch_preprocess", ".incbin", ".include"]),
    run: "{binary}",
    steered_by: &[
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "CCC_OVERRIDE_OPTIONS",
        "GLIBCXX_*",
        "ASAN_OPTIONS",
        "LSAN_OPTIONS",
        "UBSAN_OPTIONS",
    ],
    environment: &[],
    boj: Terms { build_flags: BOJ_MACROS, counting: address_space(1112), ..C_TERMS },
    codeforces: C_TERMS,
    is_c_family: true,
    inspect: |_, _| Layout::default(),
    risks_of_size: "time, memory and overflow",
    usual_calls: "fflush",
    fewer_calls: FewerCalls {
        words: "print only with stdio, with no fflush and no setbuf.",
        code: &[],
    },
    usual_reserves: "global arrays and whatever malloc gives count whole; make them smaller",
    when_slow: None,
};

const NOT_C: Language =
    Language { settings: &[], empty_program: "", listing: None, is_c_family: false, ..C };

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tool: "rustc",
    package: "Rust (rustup)",
    settings: &["JUDGE_RUSTC", "EDITION"],
    empty_program: "fn main() {}",
    build: "-O --edition {edition} -o {binary} {file}",
    listing: Some("--emit=dep-info"),
    // That gives the value of each variable that is read, but of a file only the name and a colon.
    may_read_more: |source, listing| {
        listing.matches(":\n").count() > 1 || has_any(source, &["link", "asm"])
    },
    steered_by: &["RUSTC_BOOTSTRAP", "RUST_MIN_STACK"],
    usual_calls: "println!",
    fewer_calls: FewerCalls {
        words: "turn every print!(…) into write!(buffered, …).unwrap(), and println! into \
            writeln! likewise. Flush only before a process::exit. Start main with:",
        code: &[
            "use std::io::Write as _;",
            "let mut buffered = std::io::BufWriter::new(std::io::stdout().lock());",
        ],
    },
    usual_reserves:
        "static arrays, a vector's capacity and a thread's stack count whole; make them smaller",
    boj: Terms { memory: (1, 16), counting: address_space(13_156), ..PLAIN },
    codeforces: Terms { build_flags: "--cfg ONLINE_JUDGE", ..PLAIN },
    inspect: |source, judge| {
        let counts_on_it = judge == Judge::Boj && source.contains("ONLINE_JUDGE");
        let note = "BOJ does not set ONLINE_JUDGE for Rust; Codeforces does";
        Layout { note: counts_on_it.then_some(note), ..Layout::default() }
    },
    ..NOT_C
};

const TRY_PYPY: &str = "PyPy often runs the same code several times as fast: try PYTHON=pypy3, \
    and choose PyPy3 on the judge. Keep sys.setrecursionlimit low there: each 10**5 takes 128 MB.";

const PYTHON: Language = Language {
    name: "Python 3",
    extensions: &["py"],
    tool: if cfg!(windows) { "python" } else { "python3" },
    package: "Python 3 or PyPy (Debian: python3, pypy3)",
    settings: &["PYTHON"],
    build: "{flags} -S {folder}/check.py {file}",
    support: &[
        ("check.py", include_str!("support/check.py")),
        ("start.py", include_str!("support/start.py")),
    ],
    run: "{interpreter} {flags} -S {folder}/start.py {file}",
    steered_by: &["PYTHON*", "PYPY*"],
    environment: &[
        // Or the user's locale would choose the encoding of its streams.
        ("PYTHONUTF8", "1"),
        // Or the size of this processor's cache would choose how much garbage PyPy lets pile up.
        ("PYPY_GC_NURSERY", "4MB"),
    ],
    boj: Terms {
        run_flags: "-W ignore -X int_max_str_digits=0",
        time: (3, 2),
        memory: (2, 32),
        counting: address_space(32_412),
        ..PLAIN
    },
    codeforces: PLAIN,
    risks_of_size: "time, memory and the depth of recursion",
    usual_calls: "input() or flush=True",
    fewer_calls: FewerCalls {
        words: "print without flush=True, and read with sys.stdin.readline. That keeps the line \
            end, so strip it. As the first line of the file, this does so for every input():",
        // At the end of the input, the real function raises the EOFError that many programs await.
        code: &[
            r#"import sys; input = lambda *_, real=input: (sys.stdin.readline() or real()).rstrip("\n")"#,
        ],
    },
    usual_reserves:
        "a thread's stack_size and a large block of zeros count whole; make them smaller",
    when_slow: Some(TRY_PYPY),
    ..NOT_C
};

pub const PYPY: Language = Language {
    name: "PyPy3",
    boj: Terms { memory: (2, 128), counting: address_space(108_080), ..PYTHON.boj },
    usual_reserves:
        "PyPy reserves 128 MB for each 10**5 of sys.setrecursionlimit; ask for no more \
        than the depth that you need",
    when_slow: None,
    ..PYTHON
};

pub const ALL: &[Language] = &[
    RUST,
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tool: "g++",
        package: "GCC's C++ compiler (Debian: g++)",
        settings: &["CXX"],
        support: &[("spare/bits/stdc++.h", include_str!("support/stdc++.h"))],
        // Searched last, so a compiler that has the header uses its own.
        build: "-O2 -o {binary} {file} -lm -idirafter {folder}/spare",
        // The empty program has no <iostream>, and for such a one BOJ gives the figure of C.
        boj: Terms { build_flags: BOJ_MACROS, counting: C.boj.counting, ..CPP_TERMS },
        codeforces: CPP_TERMS,
        usual_calls: "endl or a tied cin",
        // `sync_with_stdio(false)` removes no call, and breaks a program that also uses scanf.
        fewer_calls: FewerCalls {
            words: "print '\\n' in place of endl, and flush nothing. If it uses cin, start main with:",
            code: &["std::cin.tie(nullptr);"],
        },
        usual_reserves: "global arrays, `new` and a vector's capacity count whole; make them smaller",
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tool: "javac",
        package: "a JDK (Debian: default-jdk-headless)",
        empty_program: "class Main { public static void main(String[] arguments) {} }",
        build: "-encoding UTF-8 -d {folder}/. {file}",
        // Without its counters, a JVM that is stopped leaves no file behind.
        run: "java {flags} -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData -cp {classes} {entry}",
        boj: Terms {
            standards: &[
                standard("Java 11", 2018, "--release 11"),
                standard("Java 15", 2020, "--release 15"),
                Standard { is_on_the_judge: false, ..standard("your own Java", u16::MAX, "") },
            ],
            run_flags: "-Xms1024m -Xmx1920m -Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
            time: (2, 1),
            memory: (2, 16),
            counting: resident_size(11_300),
            further_hogs: GARBAGE,
            ..PLAIN
        },
        // BOJ's heap would outgrow 256 MiB before its first collection.
        codeforces: Terms { run_flags: "-Xms8m -Xmx512m -Xss64m -DONLINE_JUDGE=true", ..PLAIN },
        steered_by: &["CLASSPATH", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"],
        // In a plain locale, Java cannot open the file of a class with a Korean name.
        environment: &[("LC_ALL", "C.UTF-8")],
        inspect: java::inspect,
        fewer_calls: FewerCalls {
            words: "append all output to one StringBuilder, with \"\\n\" after each line, and print \
                that once, wherever the program ends.",
            code: &[],
        },
        ..NOT_C
    },
    Language { variant: Some(("PyPy", &PYPY)), ..PYTHON },
    Language {
        name: "node.js",
        extensions: &["js"],
        tool: "node",
        package: "Node.js (Debian: nodejs)",
        build: "--check {file}",
        // The judges' node takes no `import` in a .js file. A newer one does, unless it is told
        // this.
        support: &[
            ("start.js", include_str!("support/start.js")),
            ("package.json", r#"{"type": "commonjs"}"#),
        ],
        run: "node --stack-size=65536 --require {folder}/start.js {file}",
        steered_by: &["NODE_*", "UV_THREADPOOL_SIZE"],
        boj: Terms { time: (3, 2), memory: (2, 0), counting: resident_size(9300), ..PLAIN },
        codeforces: PLAIN,
        fewer_calls: FewerCalls {
            words: "push each line of output to one array, as a string. Print that once, wherever \
                the program ends, as in:",
            code: &[r#"console.log(output.join("\n"));"#],
        },
        ..NOT_C
    },
];

# A thin front: each target is one cargo command, so cargo alone does as well.

COMMANDS := build check stress explain bench help

# `make check mine.cpp` would check our file, and then find mine.cpp up to date.
ifneq ($(filter-out $(COMMANDS) test,$(MAKECMDGOALS)),)
$(error "$(filter-out $(COMMANDS) test,$(MAKECMDGOALS))" is no command, and a setting is written NAME=value; see `make help`)
endif

# The judge gets the names of the variables that were typed, and reads each value from the
# environment. Neither make nor the shell expands it, so spaces, quotes and `$` survive.
MAKE_COMMAND_LINE := $(foreach .name,$(.VARIABLES),$(if $(findstring command line,$(origin $(.name))),$(.name)))
$(foreach .name,$(MAKE_COMMAND_LINE),$(eval override $$(.name) := $$(value $$(.name))))
# On a line of its own, since the make 3.81 of macOS misreads `override export`.
export MAKE_COMMAND_LINE $(MAKE_COMMAND_LINE)

# Cargo adds to this variable, so the judge could not tell whether the user has set it.
export MAKE_LD_LIBRARY_PATH := $(value LD_LIBRARY_PATH)

JUDGE_PACKAGE := --quiet --package judge

.PHONY: $(COMMANDS) test .judge
.NOTPARALLEL:

$(COMMANDS): .judge
	@exec cargo run $(JUDGE_PACKAGE) -- $@ --from-make

test: .judge
	@cargo run $(JUDGE_PACKAGE) -- --before-test --from-make
	cargo test --workspace

# The judge is built on `common`, so after an error there it cannot remove the old files itself.
.judge:
	@ls "$${CARGO_TARGET_DIR:-target}"/debug/judge* > /dev/null 2>&1 || \
	  echo 'Building the judge, which takes up to a minute the first time.' >&2
	@cargo build $(JUDGE_PACKAGE) || { \
	  for file in target/submissions/*.rs; do grep -qs '^// Generated ' "$$file" && rm "$$file"; done; \
	  exit 1; }

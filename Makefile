# A thin front: each target is one cargo command, so cargo alone does as well.

SETTINGS := PROBLEM SOLUTION CASE SEED COUNT JUDGE_RUSTC EDITION
# The shell takes each value from the environment, so spaces and quotes in a path survive.
GIVEN := $(foreach name,$(SETTINGS),$(if $(value $(name)),"$(name)=$$$(name)"))

.PHONY: build check stress explain bench help test
.NOTPARALLEL:

build check stress explain bench help:
	@cargo run --quiet --package judge -- $@ $(GIVEN)

test:
	cargo test --workspace

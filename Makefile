PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo install test test-slow check benchmark

demo: .venv/installed
	$(BIN)/factdesk demo

install: .venv/installed

test: .venv/installed
	$(BIN)/pytest -q -n auto -m "not slow"

# Needs the real data in ../shared, and the programs that .ci/run installs.
test-slow: .venv/installed
	$(BIN)/pytest -q -m slow

check: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed
	$(BIN)/python -m tests.benchmarks

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev]"
	touch $@

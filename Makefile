# The first of these that is new enough. To choose another: make PYTHON=/path/to/python
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# The reader, plans, SQL and its rules, the claim check, and a whole turn.
CORE := $(addprefix tests/catalog/,questions plans rules) tests/bot/test_turn.py \
	$(addprefix tests/mcp_server/,answers results sql)

.PHONY: demo install test test-services test-slow check benchmark constraints

demo: .venv/installed
	$(BIN)/factdesk demo

install: .venv/installed

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto -m "not slow" $(CORE)

# The rest of what runs on the invented sample: loading, search, analyses, chat, pages and the docs.
test-services: .venv/installed-dev
	$(BIN)/pytest -q -n auto -m "not slow" $(addprefix --ignore=,$(CORE))

# Needs the real data in ../shared, and the programs that .ci/run installs.
test-slow: .venv/installed-dev
	PATH="$(CURDIR)/.tools/bin:$$PATH" $(BIN)/pytest -q -m slow

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks

# Pins what pyproject.toml has gained, for every platform and Python, and keeps the other pins.
constraints: .venv/installed-dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras \
		--no-annotate --no-header --output-file constraints.txt pyproject.toml

$(BIN)/python:
	$(or $(PYTHON),$(error Factdesk needs Python 3.11 or newer)) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Factdesk in .venv, which takes a few minutes."
	$(INSTALL) -e .
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) -e ".[dev]"
	@touch $@

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test lint pins

run: $(VENV)/.run
	$(BIN)/balcao serve --demo $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the pinned versions from pyproject.toml. Needs uv.
PIN = uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) --all-extras --group dev -o requirements/dev.txt
	$(PIN) --constraint requirements/dev.txt -o requirements/run.txt

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.%: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-deps -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
SHOPIFY_SCHEMA = $(VENV)/share/shopify/admin_2026-10.json.gz

.PHONY: run test lint pins

run: $(VENV)/.run
	$(BIN)/balcao serve --demo $(ARGS)

test: $(VENV)/.dev $(SHOPIFY_SCHEMA)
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

# Shopify publishes its schema in this package, of which nothing is run. Without npm, its tests skip.
$(SHOPIFY_SCHEMA): | $(BIN)/pip
	mkdir -p $(@D)
	-cd $(@D) && npm pack --silent @shopify/dev-mcp@1.16.0 \
		&& tar -xzf shopify-dev-mcp-1.16.0.tgz --strip-components 3 package/dist/data/$(@F)
	rm -f $(@D)/*.tgz

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.%: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-deps -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

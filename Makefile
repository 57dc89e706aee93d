PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test lint widgets

lab: .venv/has-game
	$(BIN)/rolling-huckepack my-notebooks $(ARGS)

test: .venv/has-tools
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/has-tools widgets/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm --prefix widgets run lint

widgets: widgets/node_modules
	npm --prefix widgets run build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/has-game

widgets/node_modules: widgets/package-lock.json
	npm --prefix widgets ci --no-audit --no-fund
	touch $@

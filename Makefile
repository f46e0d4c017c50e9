PYTHON ?= python3
VENV ?= .venv
PAPERS ?= examples/sample
PORT ?= 8000
# One graph for each folder of papers, so that the sample never counts among your own.
GRAPH ?= demo-graph/$(shell printf %s "$(PAPERS)" | cksum | cut -d ' ' -f 1)

.PHONY: demo test lint

demo: $(VENV)/.installed
	$(VENV)/bin/scholarkg build "$(patsubst ~/%,$(HOME)/%,$(PAPERS))" --graph "$(GRAPH)"
	$(VENV)/bin/scholarkg serve --graph "$(GRAPH)" --port $(PORT)

test: $(VENV)/.installed-for-tests
	$(VENV)/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.installed-for-tests
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

$(VENV)/bin/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-for-tests: pyproject.toml | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --editable '.[test]'
	touch $@ $(VENV)/.installed

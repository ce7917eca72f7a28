PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= torch
BIN = $(VENV)/bin
INSTALL = $(BIN)/uv pip install --quiet --python $(BIN)/python --constraints constraints.txt

.PHONY: demo test lint chaos bench model

demo: $(VENV)/.base
	$(BIN)/coregrade demo --out build/demo

test: $(VENV)/.with-$(EXTRAS)
	$(BIN)/pytest

lint: $(VENV)/.with-$(EXTRAS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: $(VENV)/.with-$(EXTRAS)
	$(BIN)/python -m tests.chaos

bench: $(VENV)/.with-torch,tiatoolbox
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.service

model: $(VENV)/.with-torch
	$(BIN)/python -m model.runs
	$(BIN)/python -m model.measure

$(VENV)/.base: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.with-%: $(VENV)/.base
	$(INSTALL) --editable '.[$*]' --group dev
	@touch $@

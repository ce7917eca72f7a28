PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= torch
BIN = $(VENV)/bin
INSTALL = $(BIN)/uv pip install --quiet --python $(BIN)/python --constraints constraints.txt
# Without Node.js everything but the pages still works.
PAGES = $(if $(shell command -v npm),src/coregrade/api/static/index.html)

.PHONY: demo test e2e lint chaos bench model nnunet

demo: $(VENV)/.base $(PAGES)
	$(BIN)/coregrade demo --out build/demo

test: $(VENV)/.with-$(EXTRAS) $(PAGES)
	$(BIN)/pytest

e2e: $(VENV)/.with-$(EXTRAS) $(PAGES)
	CI=true $(BIN)/pytest tests/browser

lint: $(VENV)/.with-$(EXTRAS) web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	mkdir -p build && $(BIN)/python -m coregrade.api.app > build/openapi.json
	cd web && npm run --silent lint

chaos: $(VENV)/.with-$(EXTRAS)
	$(BIN)/python -m tests.chaos

bench: $(VENV)/.with-torch,tiatoolbox,risk,mri $(PAGES)
	$(BIN)/python -m benchmarks

model: $(VENV)/.with-torch
	$(BIN)/python -m model.runs
	$(BIN)/python -m model.measure

nnunet: $(VENV)/.with-mri
	$(BIN)/python -m tests.mri.tiny_nnunet

$(VENV)/.base: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.with-%: $(VENV)/.base
	$(INSTALL) --editable '.[$*]' --group dev
	@touch $@

src/coregrade/api/static/index.html: web/node_modules $(shell find web/src web/build.js -type f ! -name '*.d.ts')
	cd web && npm run --silent build

web/node_modules: web/package-lock.json
	cd web && npm ci --silent
	@touch $@

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: demo test lint bench soak fuzz

demo: $(VENV)/.installed
	$(BIN)/grader demo --out out/demo

test: $(VENV)/.installed-dev
	@command -v chromium >/dev/null || $(BIN)/playwright install --only-shell chromium
	$(BIN)/pytest -n auto

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed-dev
	$(BIN)/python benchmarks/peers.py

soak: $(VENV)/.installed-dev
	$(BIN)/python benchmarks/soak.py

fuzz: $(VENV)/.installed-dev
	$(INSTALL) atheris
	$(BIN)/python benchmarks/fuzz.py

# Debian and Ubuntu ship Python without ensurepip, so there the system's pip fills the environment.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	@$(PYTHON) -m venv $(VENV) >/dev/null 2>&1 \
		|| { $(PYTHON) -m venv --without-pip $(VENV) && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; } \
		|| { echo "This Python has neither venv nor pip. On Debian or Ubuntu: apt install python3-venv"; exit 1; }

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev,cluster,web]'
	@touch $@ $(VENV)/.installed

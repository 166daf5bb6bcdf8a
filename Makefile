# Each target sets up what it needs in .venv. Python 3.11 or later is all that must be there first.
PYTHON ?= python3
BIN = .venv/bin
WEB_PORT ?= 8023

.PHONY: play serve test test-windows lint lint-web bench soak fuzz screens compiled

play: .venv/game compiled
	@$(BIN)/bjack $(ARGS)

serve: .venv/game compiled
	@$(BIN)/bjack serve --web-port $(WEB_PORT) $(ARGS)

# More processes than cores, since many tests wait for one of the game's clocks.
test: .venv/tools compiled
	$(BIN)/pytest -n 6 --dist worksteal -o tmp_path_retention_policy=failed -q $(ARGS)

# Needs Wine and micromamba. BJACK_WINE names the folder for what it sets up.
# Wine gives two folders the same 8.3 name if their hashes clash, so those of tests that have passed are not kept.
test-windows:
	tests/windows/wine.sh test -n 3 -o tmp_path_retention_policy=failed -q $(ARGS)

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports
	$(BIN)/python .ci/displays.py

# Needs Node.js 20 or later. The page itself has no build step.
lint-web: node_modules/.installed
	npx eslint web
	npx tsc

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

bench: .venv/tools compiled
	$(BIN)/python -m bench $(ARGS)

soak: .venv/tools compiled
	$(BIN)/python -m bench.soak $(ARGS)

# Needs Linux, and a Python that atheris supports.
fuzz: .venv/fuzzer compiled
	$(BIN)/python -m bench.fuzz $(ARGS)

# Needs Debian's ansilove.
screens: .venv/tools compiled
	$(BIN)/python -m docs.pictures.make
	$(BIN)/python -m docs.pictures.browser

# An installed wheel has its bytecode; without it a door takes half as long again to start.
compiled: .venv/game
	@$(BIN)/python -m compileall -q door

.venv/game: setup.cfg
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "BJACK needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e '.[web]'
	@touch $@

.venv/tools: .venv/game
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]'
	@touch $@

.venv/fuzzer: .venv/game
	$(BIN)/pip install -q --disable-pip-version-check -e '.[fuzz]'
	@touch $@

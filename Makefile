# Each target makes the environment that it needs, in .venv.
# KIBITZ_INTERPRETED=1 runs the core from its source, for pdb and coverage.

PYTHON ?= python3
BIN := .venv/bin
BUILD_TOOLS := 'setuptools>=77' 'packaging>=24.2' 'fluent.syntax>=0.19'
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.d.ts' -print)

.PHONY: run test test-wheel test-lowest lint format benchmark fuzz core sdist clean

run: core
	$(BIN)/kibitz

test: core .venv/dev
	$(if $(ARGS),,cd web && npm test)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

# As on a beginner's machine: the source archive becomes a wheel with a borrowed compiler, whose
# engine must search exactly as the one in .venv does. Then it becomes an interpreted wheel.
WHEEL := build/wheel
WHEEL_PIP := $(BIN)/python -m pip --python $(WHEEL)/venv install --quiet
bench_nodes = $$(echo bench 6 | $(1)/kibitz uci | cut -d ' ' -f 1)
sdist: core .venv/dev
	rm -rf $(WHEEL)
	$(BIN)/python -m build --quiet --sdist --outdir $(WHEEL)

test-wheel: sdist
	CC=false $(BIN)/python -m pip wheel --quiet --no-deps --no-cache-dir --wheel-dir $(WHEEL) \
		$(WHEEL)/*.tar.gz
	$(BIN)/python -m venv --without-pip $(WHEEL)/venv
	$(WHEEL_PIP) --group test $(WHEEL)/*.whl
	$(WHEEL)/venv/bin/kibitz --version | grep compiled
	test "$(call bench_nodes,$(WHEEL)/venv/bin)" -eq "$(call bench_nodes,$(BIN))"
	$(WHEEL)/venv/bin/pytest tests/test_installed.py tests/test_licenses.py tests/rules/test_perft.py
	KIBITZ_INTERPRETED=1 $(WHEEL_PIP) --force-reinstall --no-deps --no-cache-dir $(WHEEL)/*.tar.gz
	$(WHEEL)/venv/bin/kibitz --version | grep interpreted
	$(WHEEL)/venv/bin/pytest tests/test_installed.py

# Builds and tests with the oldest version that pyproject.toml allows of each direct dependency.
# With CC=false, one that has no wheel for that Python fails, as it would on a beginner's machine.
LOWEST_PYTHONS ?= 3.11 3.13
LOWEST_TESTS ?= tests/test_installed.py tests/app tests/cli tests/release tests/server tests/store
test-lowest: export VIRTUAL_ENV = build/lowest
test-lowest: .venv/pip
	$(BIN)/python -m pip install --quiet --group lowest
	set -e; for python in $(LOWEST_PYTHONS); do \
		$(BIN)/uv venv --quiet --clear --python $$python build/lowest; \
		CC=false $(BIN)/uv pip install --resolution lowest-direct \
			--requirements pyproject.toml --extra postgres $(BUILD_TOOLS); \
		$(BIN)/uv pip install --quiet --group test; \
		rm -rf build/c; \
		$(BIN)/uv pip install --quiet --no-cache --no-build-isolation --no-deps .; \
		build/lowest/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(LOWEST_TESTS); \
	done

lint: core .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports
	$(BIN)/python -m kibitz.server.openapi build/openapi.json
	cd web && npm run types && npm run check

format: .venv/dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

benchmark: core .venv/dev
	$(BIN)/python -m benchmarks.perft
	$(if $(KIBITZ_CORPUS),$(BIN)/python -m benchmarks.mate)
	$(if $(KIBITZ_CORPUS),$(BIN)/python -m benchmarks.streaming)

# Needs Linux and clang. The core is built apart, with AddressSanitizer and libFuzzer's counters.
FUZZ_SECONDS ?= 300
fuzz: .venv/app
	$(BIN)/python -m pip install --quiet --group fuzz
	CC=clang LDSHARED='clang -shared' CFLAGS='-fsanitize=address,fuzzer-no-link -fwrapv' \
		$(BIN)/python setup.py --quiet build --build-base build/fuzz --build-lib build/fuzz/lib
	LD_PRELOAD="$$($(BIN)/python -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so" \
		ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc PYTHONPATH=build/fuzz/lib \
		$(BIN)/python tools/fuzz.py build/fuzz/inputs \
		-max_total_time=$(FUZZ_SECONDS) -max_len=400 -artifact_prefix=build/fuzz/

# A stale extension would silently shadow its edited source. Where no C compiler works, one is
# installed into .venv first.
core: .venv/app
	$(BIN)/python -P src/kibitz/messages/compiler.py
ifdef KIBITZ_INTERPRETED
	find src \( -name '*.so' -o -name '*.pyd' \) -delete
else
	@borrowed=$$($(BIN)/python build_support/compilers.py) && \
		{ [ -z "$$borrowed" ] || $(BIN)/python -m pip install --quiet "$$borrowed"; }
	$(BIN)/python setup.py --quiet build_ext --inplace
endif

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Kibitz needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/pip: Makefile | $(BIN)/python
	$(BIN)/python -m pip install --quiet 'pip>=25.1' $(BUILD_TOOLS)
	touch $@

# The install builds the browser app. It leaves compiling to `core`, which is incremental.
.venv/app: pyproject.toml $(WEB_SOURCES) .venv/pip
	@echo "Setting up Kibitz. The first time takes a few minutes."
	KIBITZ_INTERPRETED=1 $(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml .venv/pip
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

clean:
	rm -rf .venv build dist src/*.egg-info src/kibitz/static web/node_modules
	find src \( -name '*.so' -o -name '*.pyd' \) -delete

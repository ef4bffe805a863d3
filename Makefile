BIN := .venv/bin
C_FILES = $(shell git ls-files '*.c' '*.h' '*.cpp' 2>/dev/null || find harness impls platforms examples tests -name '*.[ch]' -o -name '*.cpp')
PYTHON_SOURCES = harness/sigbench $(shell find impls platforms scripts examples -name '*.py')

.PHONY: bench setup setup-test lint test test-full release-check format reference manual dist clean

bench: setup
	$(BIN)/sigbench run configs/quick.yaml

setup:
	@scripts/setup.sh

setup-test:
	@scripts/setup.sh test

lint: setup-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy $(PYTHON_SOURCES)
	@echo clang-format; $(BIN)/clang-format --dry-run --Werror $(C_FILES)

# The tests include the C compilers' warnings and Verilator's lint, which need the manifests.
test: lint
	$(BIN)/pytest -n auto --dist worksteal -m "not full"

test-full: lint
	$(BIN)/pytest -n auto --dist worksteal

release-check: setup
	$(BIN)/python scripts/check_release.py

format: setup-test
	$(BIN)/ruff check --fix --quiet . || true
	$(BIN)/ruff format --quiet .
	@$(BIN)/clang-format -i $(C_FILES)

reference: setup
	$(BIN)/python scripts/write_schemas.py
	$(BIN)/python scripts/write_reference.py

manual:
	@scripts/setup.sh manual
	$(BIN)/mkdocs build --strict --quiet

dist: setup-test
	$(BIN)/python -m build --no-isolation

clean:
	rm -rf .venv .tools build dist .mypy_cache .pytest_cache .ruff_cache .hypothesis

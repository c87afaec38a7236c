PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PEER := benchmarks/.venv

.PHONY: demo test lint variants leaderboard bench lock

demo: $(READY)
	$(BIN)/pennybench demo

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

variants: $(READY)
	for n in $$(seq 50); do $(BIN)/pennybench validate --suite extended --variant $$n >/dev/null || exit 1; done

leaderboard: $(READY)
	for run in artifacts/*/; do $(BIN)/pennybench score-run --run $$run >/dev/null || exit 1; done
	rm -rf artifacts/*/results/history
	$(BIN)/python .ci/readme_leaderboard.py --write

# An installed package has its bytecode, so the checkout's is compiled first.
bench: $(READY) $(PEER)/.ready
	$(BIN)/python -m compileall -q src
	PYTHONPATH=tests $(BIN)/python -m benchmarks --inspect $(PEER)/bin/inspect $(FLAGS)

$(PEER)/.ready: benchmarks/requirements.txt pyproject.toml | $(READY)
	$(PYTHON) -m venv $(PEER)
	$(BIN)/uv pip install --quiet --native-tls --compile-bytecode --python $(PEER)/bin/python \
		--requirement benchmarks/requirements.txt --editable .
	touch $@

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-annotate \
		--custom-compile-command "make lock" --output-file requirements-dev.txt pyproject.toml

# uv installs the locked packages in a fraction of pip's time.
$(READY): pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements-dev.txt uv
	$(BIN)/uv pip install --quiet --native-tls --compile-bytecode --python $(BIN)/python \
		--requirement requirements-dev.txt --editable .
	touch $@

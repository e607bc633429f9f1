PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint validate steady environments elsewhere

demo: .venv/ready
	$(BIN)/harness grade examples/right.py
	$(BIN)/harness grade examples/wrong.py; test $$? -eq 1

test: .venv/ready
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

validate: .venv/ready
	$(BIN)/harness validate
	$(BIN)/python benchmarks/verdicts.py

# Every problem's right solutions and known mistakes, on 20 seeds.
steady: .venv/ready
	$(BIN)/harness validate --seeds 20 --no-mutants

# A learner's first hour on Windows, under Wine, and in a fresh notebook like Colab's.
elsewhere: .venv/ready .environments/windows/ready .environments/colab/ready
	$(BIN)/pytest -q -n 2 --dist loadfile tests/elsewhere

# What tests/project/test_environments.py runs in. The first needs micromamba.
environments: .environments/conda/ready .environments/ipython7/ready

.environments/conda/ready:
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --override-channels -c conda-forge python=3.11
	touch $@

.environments/ipython7/ready: tests/data/requirements-ipython7.txt | .venv/ready
	rm -rf $(@D)
	$(BIN)/pip install --quiet --no-deps --target $(@D) -r $<
	touch $@

.environments/colab/ready: tests/data/requirements-colab.txt tests/data/requirements-ipython7.txt
	rm -rf $(@D)
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-compile -r $<
	touch $@

.environments/windows/ready: pyproject.toml requirements.txt | .venv/ready
	rm -rf $(@D)
	$(BIN)/python tests/support/wine.py $(@D)
	touch $@

.venv/ready: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

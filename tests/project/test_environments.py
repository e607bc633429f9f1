"""Where people really run it: conda-forge's Python, and Colab's IPython.

`make environments` makes both.
"""

import json
import os
import subprocess
import sys
import sysconfig

import pytest
from common import find_environment, require
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, ROOT, WRONG, running_kernel


def test_a_wheel_grades_the_examples_on_conda_forges_python(tmp_path):
    conda = find_environment("conda")
    if sys.version_info[:2] != (3, 11):
        require("conda's Python 3.11 cannot borrow another version's packages")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, cwd=tmp_path, status=0):
        env = clean | {"HARNESS_RESIDENT": "0"}
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    python = tmp_path / "env" / "bin" / "python"
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    run(conda / "bin" / "python", "-m", "venv", "--without-pip", tmp_path / "env")
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    origin = run(python, "-c", "import harness, sys; print(sys.base_prefix, harness.__file__)")
    assert origin.strip() == f"{conda} {packages / 'harness' / '__init__.py'}"

    examples = [ROOT / "examples" / name for name in ("right.py", "wrong.py")]
    printed = run(python.with_name("harness"), "grade", "--json", *examples, status=1)
    right, wrong = json.loads(printed)["results"]
    assert (right["verdict"], wrong["verdict"]) == ("pass", "wrong-answer")
    assert DIAGNOSIS in wrong["mistake"]


@pytest.fixture(scope="module")
def cell(tmp_path_factory):
    """Runs a cell under IPython 7.34, and gives what it displays."""
    packages = find_environment("ipython7")
    with running_kernel(tmp_path_factory.mktemp("kernel"), PYTHONPATH=packages) as run:
        (version,) = run("import IPython, harness\nIPython.__version__")
        assert version["text/plain"] == "'7.34.0'"
        yield run


@pytest.mark.parametrize(
    ("source", "words"), [(RIGHT, "Passed"), (WRONG, DIAGNOSIS)], ids=["right", "wrong"]
)
def test_ipython_7_shows_a_result_once(cell, source, words):
    cell(source)
    (shown,) = cell("harness.check(timestep_embedding)")
    assert words in shown["text/html"]


def test_ipython_7_names_the_cell_and_shows_the_line_that_raised(cell):
    answer = "def timestep_embedding(t, dim, base):\n    return t.no_such_method()"
    (number,) = cell(f"%config Completer.use_jedi = False\n{answer}\nlen(In) - 1\n\n")
    (shown,) = cell("harness.check(timestep_embedding)")
    place = f"Cell In[{number['text/plain']}], line 3, in timestep_embedding"
    assert f"{place}\n    return t.no_such_method()" in shown["text/plain"]


def test_ipython_7_reads_the_starters_first_line(cell):
    cell("# harness problem: scaled-softmax@gain=3\ndef scaled_softmax(x):\n    return x")
    shown = cell(f"harness.check(scaled_softmax, problems={str(PAGES)!r}).problem")
    assert shown[-1]["text/plain"] == "'scaled-softmax@gain=3'"


def test_ipython_7_shows_a_problem(cell):
    (shown,) = cell(f"harness.show({FLAGSHIP!r})")
    assert "<math" in shown["text/html"]
    assert "<figure>" in shown["text/html"]

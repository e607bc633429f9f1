"""A handed-out notebook, on a kernel that has Colab's packages and no harness. It needs PyPI."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from common import find_environment, require, run_harness
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, WRONG

# Runs the cells given on standard input in one kernel, and prints what each displayed.
DRIVER = """
import json, sys
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(startup_timeout=300)
shown = []
for cell in json.load(sys.stdin):
    messages = []
    reply = client.execute_interactive(cell, timeout=900, output_hook=messages.append)["content"]
    assert reply["status"] == "ok", "".join(reply["traceback"])[-3000:]
    shown.append("".join(m["content"].get("data", {}).get("text/plain", "") for m in messages))
manager.shutdown_kernel()
print(json.dumps(shown))
"""
VERSIONS = "from importlib.metadata import version\n[*map(version, ['ipython', 'psutil', 'numpy'])]"
GVISOR = ["runsc", "--network=none", "--ignore-cgroups", "do"]


@pytest.fixture(scope="module")
def run_cells(tmp_path_factory):
    """Its environment borrows Colab's packages, so that what a notebook installs is thrown away."""
    home = tmp_path_factory.mktemp("colab")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)
    (packages,) = (home / "env").glob("lib/*/site-packages")
    (borrowed,) = find_environment("colab").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(str(borrowed))
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env |= {"HOME": str(home), "HARNESS_RESIDENT": "0", "PATH": f"{home}/env/bin:{env['PATH']}"}

    def run(cells, under=()):
        command = [*under, home / "env" / "bin" / "python", "-c", DRIVER]
        options = {"cwd": home, "env": env, "capture_output": True, "text": True}
        done = subprocess.run(command, input=json.dumps(cells), **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def hand_out(folder, *arguments):
    """The set-up cell, the starter and the check."""
    assert run_harness("start", *arguments, folder / "a.ipynb").returncode == 0
    return [cell["source"] for cell in json.loads((folder / "a.ipynb").read_bytes())["cells"][1:]]


@pytest.mark.parametrize("under", [[], GVISOR], ids=["linux", "gvisor"])
def test_a_bundled_problem(run_cells, tmp_path, under):
    if under and not (shutil.which("runsc") and os.getuid() == 0):
        require("needs gVisor, as root")
    setup, starter, check = hand_out(tmp_path, FLAGSHIP)
    if under:
        run_cells([setup])  # to install, since the sandbox has no network
    cells = [setup, starter, check, WRONG, check, RIGHT, check, f"harness.show({FLAGSHIP!r})"]
    _, _, untouched, _, wrong, _, right, page, versions = run_cells([*cells, VERSIONS], under)
    assert "still the starter" in untouched
    assert DIAGNOSIS in wrong
    assert "Look here: Cell In[4], line 5" in wrong
    assert "pass" in right
    assert "Example 1" in page
    assert versions == "['7.34.0', '5.9.5', '2.0.2']"


def test_a_courses_problem_with_an_answer_that_uses_a_borrowed_library(run_cells, tmp_path):
    setup, _, check = hand_out(tmp_path, "scaled-softmax", "--problems", PAGES)
    answer = (PAGES / "scaled-softmax.py").read_text()
    uses_sympy = "import sympy\nplain = scaled_softmax\n"
    uses_sympy += "def scaled_softmax(x): return plain(x) * int(sympy.Integer(1))"
    *_, result = run_cells([setup, answer, uses_sympy, check])
    assert "pass" in result
    assert "practice cases" in result

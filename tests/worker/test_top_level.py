"""An answer is judged by the answer, whatever else its notebook or script holds."""

import ast
import subprocess
import sys

import pytest
from common import notebook
from flagship import HEAD, JOIN, PLAIN, WRONG, solution

from harness.sandbox import scratch_clock
from harness.sandbox.worker_client import WorkerClient
from harness.submission.analysis.dependencies import find_needed
from harness.submission.analysis.usage import Usage

SCALED = solution(result=f"SCALE * {JOIN}")
FOREVER = "while True: pass"
KILL = "import os; os._exit(1)"
BAD = WRONG["fixed base"]


@pytest.fixture
def grade_cells(grade):
    return lambda *cells: grade(notebook(*cells), name="work.ipynb")


@pytest.fixture
def short_wait(monkeypatch):
    monkeypatch.setattr(scratch_clock, "MAX_SCRATCH_SECONDS", 0.3)


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


IPYTHON = {
    "writefile": ["%%writefile m.py\n" + PLAIN, "from m import timestep_embedding"],
    "appended": ["%%file m.py\n" + SCALED, "%%writefile -a m.py\nSCALE = 1", "from m import *"],
    "run": ["#@title Code\n%%writefile /content/m.py\n" + PLAIN, "%run m.py"],
    "run -i": ["%%writefile my-work.py\n" + SCALED, "SCALE = 1\n%run -i my-work.py"],
    "stacked": ["%%capture out\n%%time\n!pip install x\n" + PLAIN],
    "indented": [prefixed("  ", PLAIN)],
    "prompts": [">>> SCALE = 1\n>>> for _ in []:\n...     pass", SCALED],
    "shell and help": ["class a: pass\nxs = [a]\na.b = !ls\nxs[0]?\n" + PLAIN],
    "time": ["SCALE = %time 1", SCALED],
    "timeit": ["SCALE = 1", SCALED, "%%timeit\nSCALE = 2"],
    "automagic": ["pip install torch", PLAIN],
    "await": ["import asyncio\nSCALE = await asyncio.sleep(0.01, 1)", SCALED],
    "display": [solution(first="display(dim)")],
}


@pytest.mark.parametrize("cells", IPYTHON.values(), ids=IPYTHON)
def test_what_ipython_runs_is_graded(grade_cells, cells):
    result = grade_cells(*cells)
    assert (result.verdict, result.notes) == ("pass", [])


def test_run_reads_files_beside_the_notebook_and_no_others(grade, grade_cells, tmp_path):
    (tmp_path / "helper.py").write_text(SCALED + "SCALE = _one = 1\n_two = 2")
    (tmp_path / "other.ipynb").write_bytes(notebook("!ls\n" + PLAIN, "%run other.ipynb"))
    assert grade_cells("%run helper.py", "SCALE = _two").passed
    assert grade_cells("%run ./other.ipynb").passed
    (tmp_path / "inner").mkdir()
    assert grade(notebook("%run ../other.ipynb"), name="inner/a.ipynb").verdict == "not-found"


EXPORTS = {
    "shell lines": "!pip install torch\nfrom google.colab import drive\n" + PLAIN,
    "colab": "# Commented out IPython magic to ensure Python compatibility.\n"
    + prefixed("# ", "%%time\n" + PLAIN),
    "nbconvert": "get_ipython().system('ls')\n"
    f"get_ipython().run_cell_magic('time', '', {'!ls' + chr(10) + PLAIN!r})",
}


@pytest.mark.parametrize("script", EXPORTS.values(), ids=EXPORTS)
def test_an_exported_notebook_is_graded(grade, script):
    assert grade(script).passed


@pytest.mark.parametrize("in_cell", [True, False])
def test_lines_keep_their_numbers_after_magics(grade, grade_cells, in_cell):
    code = "\n\n!echo a \\\n b\nget_ipython().system(\n'ls')\ndef timestep_embedding(*_):\n  1 / 0"
    (line,) = (grade_cells if in_cell else grade)(code).failure.traceback
    assert (line.line, line.text) == (8, "1 / 0")


def test_plain_python_is_read_without_ipython(tmp_path):
    (tmp_path / "a.ipynb").write_bytes(notebook(PLAIN, "%%time\nget_ipython().system('ls')"))
    code = (
        "import sys, pathlib; from harness.submission.reading import read_code\n"
        "read_code(pathlib.Path(sys.argv[1]), bool); print('IPython' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.ipynb"]).split() == [
        b"False"
    ]


@pytest.mark.parametrize(
    "code",
    [FOREVER, KILL, "import time; time.sleep(999)", "xs = [bytes(2**40)]"],
    ids=["loop", "exit", "sleep", "memory"],
)
def test_slow_or_fatal_scratch_code_is_skipped(grade, grade_cells, short_wait, code):
    for result, place in (grade_cells(PLAIN, code), "Cell 2"), (grade(PLAIN + code), "Line"):
        assert result.passed
        (note,) = result.notes
        assert note.startswith(place) and "skipped" in note


def test_the_last_definition_counts_after_any_number_of_skipped_cells(grade_cells):
    assert grade_cells(BAD, KILL, KILL, KILL, PLAIN).passed
    assert grade_cells(PLAIN, KILL, KILL, KILL, BAD).verdict == "wrong-answer"
    assert grade_cells("SCALE = 1", SCALED, KILL, KILL, "SCALE = 2").verdict == "wrong-answer"


def test_a_grade_waits_for_scratch_code_once(grade_cells, monkeypatch):
    reloads, reload = [], WorkerClient._reload
    monkeypatch.setattr(WorkerClient, "_reload", lambda *given: reloads.append(1) or reload(*given))
    assert grade_cells(BAD, KILL).failure.call
    assert reloads == [1]


def test_fatal_code_that_the_answer_needs_is_not_skipped(grade_cells):
    result = grade_cells("import os\nSCALE = 1", SCALED, "SCALE = os._exit(1)")
    assert result.verdict == "error"


def test_memory_that_scratch_code_holds_is_not_the_answers(grade_cells):
    hog = "held = []\ntry:\n  while True: held.append(bytes(2**25))\nexcept MemoryError: held.pop()"
    assert grade_cells(solution(first="bytes(2**27)"), hog).passed


def test_a_scripts_exception_is_only_noted_once_the_answer_is_defined(grade):
    result = grade(SCALED + "1 / 0\nSCALE = 1\nraise SystemExit")
    assert result.passed
    assert [note.split(": ")[1] for note in result.notes] == ["ZeroDivisionError", "SystemExit"]
    assert grade("1 / 0\n" + PLAIN).verdict == "error"
    assert grade(PLAIN + "@missing\ndef timestep_embedding(): pass").verdict == "error"


@pytest.mark.parametrize(
    "code",
    [
        "torch.set_default_dtype(torch.float64)",
        "torch.set_default_tensor_type(torch.DoubleTensor)",
        "torch.set_default_device('meta')",
        "torch.device('meta').__enter__()",
        "torch.set_grad_enabled(False)",
        "mode = torch.inference_mode(); mode.__enter__()",
        "torch.autocast('cpu').__enter__()",
        "import warnings; warnings.simplefilter('error'); np.seterr(all='raise')",
        "import sys; sys.setrecursionlimit(50)",
        "timestep_embedding = timestep_embedding(torch.ones(1), 2, 10)",
        "timestep_embedding = torch.nn.ReLU()",
        "from torch import relu as timestep_embedding",
        "del timestep_embedding",
    ],
)
def test_scratch_settings_and_variables_do_not_reach_the_verdict(grade_cells, code):
    checks = (
        "import warnings; warnings.warn('w'); np.float32(1) / 0; x = torch.ones(1, 1); "
        "assert (x.requires_grad_() @ x).grad_fn and (x @ x).dtype == torch.float32; "
        "(f := lambda n: n and f(n - 1))(100)"
    )
    result = grade_cells(solution(first=checks), code)
    assert (result.verdict, result.notes) == ("pass", [])


def test_wrapping_the_answer_is_part_of_it(grade_cells):
    wrap = "f = timestep_embedding\ntimestep_embedding = lambda *given: 2 * f(*given)"
    assert grade_cells(PLAIN, KILL, KILL, wrap).verdict == "wrong-answer"


ANSWER = """
import torch, helper
from torch import nn
EPS, TABLE, CACHE, config = 1e-5, [], {}, dict(steps=3)
EPS2 = 1e-5
device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
class Net(nn.Module):
    def forward(self, x):
        CACHE[0] = [i for i in x.to(device)]
        return x * EPS2 + TABLE[0] + config["steps"] + helper.f(x)
    @classmethod
    def configure(cls): cls.on = True
"""


def is_needed(code, helper=b"def f(x): return x"):
    """Whether `Net` depends on the code's last statement."""
    usages = [Usage(statement) for statement in ast.parse(ANSWER + code).body]
    return len(usages) - 1 in find_needed(usages, "Net", {"helper.py": helper})


@pytest.mark.parametrize(
    "code",
    [
        "for EPS2 in [1]: pass",
        "TABLE += [1]",
        "TABLE.append(1)",
        "EPS2 = torch.ones(1).float()\nEPS2.zero_()",
        "alias = TABLE\nalias.append(1)",
        "for row in TABLE: row.zero_()",
        "nn.init.zeros_(TABLE[0])",
        "opt = torch.optim.SGD(TABLE)\nopt.step()",
        "def fill(xs): xs.append(1)\nfill(TABLE)",
        "def fill(xs): xs[0] = 1\ndef outer(ys): fill(ys)\nouter(ys=TABLE)",
        "def a():\n  global EPS2\n  EPS2 = 1\ndef b(): a()\nb()",
        "def a(): TABLE.clear()\nb = a\nb()",
        "Net.forward = None",
        "Other = Net\nOther.forward = None",
        "type(Net()).forward = None",
        "setattr(Net, 'forward', None)",
        "def patch(cls): cls.forward = None\npatch(Net)",
        "@add_to_class(Net)\ndef forward(self): pass",
        "Net.configure()",
        "Net.forward = lambda self: late\nlate = 1",
        "helper.SCALE = 2",
        "torch.exp = None",
        "globals()['EPS2'] = 2",
        "exec('EPS2 = 2')",
        "from other import *",
    ],
)
def test_code_that_may_change_the_answer_is_needed(code):
    assert is_needed(code)


@pytest.mark.parametrize(
    "code",
    [
        "model = Net().to(device)\nopt = torch.optim.SGD(model.parameters())\n"
        "for i in range(config['steps']):\n"
        "  x = torch.randn(3).to(device); model.train(); model.w.data = x\n"
        "  (model(x) + EPS2).backward(); opt.step()",
        "def train(model, steps, device):\n  model.train(); model.to(device); print(TABLE)\n"
        "train(Net(), config.get('steps'), device)",
        "def train(kind):\n  model = kind(); model.w = 1\ntrain(Net)",
        "for i in range(3): TABLE.append(i)\nfor i in range(10**9): pass",
        "Net().eval()(torch.ones(1))",
        "helper.f(1)",
        "for name, kind in [('mine', Net), ('theirs', nn.ReLU)]: kind()(1)",
        "import timeit\ntimeit.timeit('Net()', globals=globals())",
        "def eval(model): pass\neval(Net())",
    ],
)
def test_training_and_trying_out_are_scratch(code):
    assert not is_needed(code)


def test_a_call_into_a_module_that_keeps_state_is_needed():
    assert is_needed("helper.set_scale(2)", b"def set_scale(x):\n  global SCALE\n  SCALE = x")


@pytest.mark.parametrize("depth", [1100, 20000])
def test_deeply_nested_source_gets_a_verdict(grade, grade_cells, depth):
    chain = "if 0: pass\n" + "elif 0: pass\n" * depth
    assert grade(PLAIN + chain).verdict == ("pass" if depth == 1100 else "error")
    assert grade_cells(HEAD + "!ls\n" + chain, PLAIN, "x = " + "1 + " * depth + "1").passed

"""`harness.check` and `harness.show`: in a real Jupyter kernel, and on live objects here."""

import base64
import importlib
import lzma
import os
import random
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from common import COURSE
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, ROOT, WRONG, running_kernel
from msgspec.structs import asdict

import harness as package
from harness.errors import UsageError
from harness.grading.result import Result

SOFTMAX = "def scaled_softmax(x):\n    return {}\n"


@pytest.fixture(scope="module")
def cell(tmp_path_factory):
    """Runs a cell, and gives what it displays."""
    with running_kernel(tmp_path_factory.mktemp("kernel")) as run:
        yield run


def test_the_starter_notebook_from_start_to_pass(harness, cell, grade_json, tmp_path):
    assert harness("start", FLAGSHIP, "--notebook").returncode == 0
    notebook = nbformat.read(path := tmp_path / "timestep_embedding.ipynb", 4)
    nbformat.validate(notebook)
    statement, setup, answer, check = notebook.cells
    assert "ladder" in statement.source

    assert cell(setup.source) == []
    cell(answer.source)
    (shown,) = cell(check.source)
    assert "✗" in shown["text/plain"]
    cell(WRONG)
    (shown,) = cell(check.source)
    assert DIAGNOSIS in shown["text/html"]
    assert "data:image/png" in shown["text/html"]
    cell(RIGHT)
    shown, verdict = cell("result = harness.check(timestep_embedding)\nresult.verdict")
    assert ("Passed" in shown["text/html"], verdict["text/plain"]) == (True, "'pass'")
    assert "Passed" in cell("result")[0]["text/html"]

    answer.source = RIGHT
    nbformat.write(notebook, path)
    status, (result,) = grade_json(path)
    assert (status, result["notes"], result["printed"]) == (0, [], "")


def test_a_traceback_names_the_cell_and_its_line(cell):
    cell("import harness\ndef timestep_embedding(t, dim, base):\n    return t.no_such_method()")
    (shown,) = cell("harness.check(timestep_embedding)")
    assert "Cell In[" in shown["text/plain"]
    assert "line 3, in timestep_embedding\n    return t.no_such_method()" in shown["text/plain"]


def test_the_faulty_line_names_its_cell(cell):
    cell(f"import harness\n{WRONG}")
    (shown,) = cell("harness.check(timestep_embedding)")
    assert "Look here: Cell In[" in shown["text/plain"]
    assert "<code>omega = max_period **" in shown["text/html"].partition("Look here:")[2]


def test_a_cells_loop_is_named_and_timing_is_shown(cell):
    cell(
        "import harness, torch\ndef squared_distances(a, b):\n    rows = list(a)\n"
        "    return torch.stack([(row - b).square().sum(1) for row in rows])"
    )
    (shown,) = cell("harness.check(squared_distances)")
    assert "Cell In[" in shown["text/plain"]
    assert "line 4 runs N = 280 times" in shown["text/html"]
    cell(SOFTMAX.format("x"))
    (shown,) = cell(f"harness.check(scaled_softmax, problems={str(PAGES)!r}, timed=True)")
    assert "Only a right answer is timed." in shown["text/html"]


def test_a_hang_does_not_cost_the_kernel(cell, tmp_path):
    spec = "extends: scaled-softmax\nlimits: {seconds: 0.2}\nexamples: []\n"
    (tmp_path / "hasty.yaml").write_text(spec)
    cell("import harness\nkept = 42\ndef scaled_softmax(x):\n    while True: pass")
    folders = [str(PAGES), str(tmp_path)]
    shown = cell(f"harness.check(scaled_softmax, 'hasty', problems={folders}).verdict, kept")
    assert shown[-1]["text/plain"] == "('timeout', 42)"


def test_a_starters_first_line_picks_the_variant(cell):
    cell("# harness problem: scaled-softmax@gain=3\n" + SOFTMAX.format("x"))
    shown = cell(f"import harness\nharness.check(scaled_softmax, problems={str(PAGES)!r}).problem")
    assert shown[-1]["text/plain"] == "'scaled-softmax@gain=3'"


def test_show_displays_the_page(cell):
    (shown,) = cell(f"import harness\nharness.show('scaled-softmax', problems={str(PAGES)!r})")
    html = shown["text/html"]
    assert ("<math>" in html, html.count("<figure>"), "<script" in html) == (True, 4, False)


def test_show_lists_the_problems_if_none_is_named(capsys):
    package.show()
    shown = capsys.readouterr().out
    assert "Timestep embedding" in shown
    assert 'Next: harness.show("' in shown


def live(source, name="scaled_softmax"):
    """As if typed at a prompt."""
    scope = {"__name__": "__main__"}
    exec(f"import functools, threading, torch\n{source}", scope)
    return scope[name]


def test_check_agrees_with_the_command(grade):
    checked = package.check(live(WRONG, "timestep_embedding"))
    assert isinstance(checked, Result)
    assert not checked
    graded, placeless = grade(WRONG), {"file": "", "suspect": None}
    assert asdict(checked) | placeless == asdict(graded) | placeless
    assert checked.suspect.line == graded.suspect.line + 1  # `live` adds a line of imports


@pytest.mark.parametrize(
    "source",
    [
        SOFTMAX.format("x.softmax(0)"),
        SOFTMAX.format("torch.ops.aten.softmax(x, 0) if torch.backends.cudnn else None"),
        SOFTMAX.format("(lambda: torch.softmax(x, 0))()"),
        "from torch import softmax\n" + SOFTMAX.format("softmax(x, 0)"),
        "from torch.special import softmax as f\n" + SOFTMAX.format("f(x, 0)"),
        "from torch.nn.functional import softmax\n" + SOFTMAX.format("softmax(x, 0)"),
        "from torch.nn import Softmax\n" + SOFTMAX.format("Softmax(0)(x)"),
        "f = torch.Tensor.softmax\n" + SOFTMAX.format("f(x, 0)"),
    ],
)
def test_bans_hold_for_live_objects(source):
    assert package.check(live(source), "scaled-softmax", problems=PAGES).verdict == "forbidden"


def test_helpers_caches_and_decorators_travel():
    source = (
        "@functools.cache\ndef gain(n=3):\n    return n and 1 + gain(n - 1)\n@torch.no_grad()\n"
    )
    answer = live(source + SOFTMAX.format("(gain() * x).exp() / (gain() * x).exp().sum()"))
    assert package.check(answer, "scaled-softmax@gain=3", problems=PAGES)
    assert not package.check(lambda x: answer(x), "scaled-softmax", problems=PAGES)


COMPILED = {
    "compile": "@torch.compile\n{}",
    "compile with options": "@torch.compile(dynamic=True, fullgraph=True)\n{}",
    "script": "@torch.jit.script\n{}",
    "compile over no_grad": "@torch.compile\n@torch.no_grad()\n{}",
    "no_grad over compile": "@torch.no_grad()\n@torch.compile\n{}",
    "compiled helper": "@torch.compile\ndef exp(x):\n    return x.exp()\n{}",
    "scripted helper": "@torch.jit.script\ndef exp(x):\n    return x.exp()\n{}",
    "compiled built-in": "exp = torch.compile(torch.exp)\n{}",
    "compiled module": "same = torch.compile(torch.nn.Identity())\n"
    "exp = lambda x: same(x).exp()\n{}",
}


@pytest.mark.parametrize("form", COMPILED)
def test_a_compiled_function_is_graded_as_the_plain_one(cell, form):
    answer = SOFTMAX.format("exp(x - x.max()) / exp(x - x.max()).sum()")
    cell("import harness, torch\nfrom torch import exp\n" + COMPILED[form].format(answer))
    shown = cell(f"harness.check(scaled_softmax, problems={str(PAGES)!r}).verdict")
    assert shown[-1]["text/plain"] == "'pass'", shown[0]["text/plain"]


def test_a_compiled_class_is_graded_as_the_plain_one(cell):
    source = (COURSE / "gated-mean.py").read_text().partition("@right")[0]
    cell("import harness\n" + source.replace("from harness.author", "# "))
    shown = cell(f"harness.check(torch.compile(GatedMean), problems={str(COURSE)!r}).verdict")
    assert shown[-1]["text/plain"] == "'pass'", shown[0]["text/plain"]


@pytest.mark.parametrize("python", [[], ["-m", "IPython"]], ids=["python", "ipython"])
def test_a_stream_that_cannot_encode_the_symbols(python, tmp_path):
    calls = f"harness.show({FLAGSHIP!r})\nharness.check(timestep_embedding)"
    done = subprocess.run(
        [sys.executable, *python, "-c", f"import harness\n{WRONG}\n{calls}"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "IPYTHONDIR": str(tmp_path)},
        capture_output=True,
        encoding="cp1252",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ladder" in done.stdout
    assert DIAGNOSIS in done.stdout


def test_a_class_from_the_learners_own_module(tmp_path, monkeypatch):
    source = (COURSE / "gated-mean.py").read_text().partition("@right")[0]
    (tmp_path / "my_work.py").write_text(source.replace("from harness.author", "# "))
    monkeypatch.syspath_prepend(tmp_path)
    answer = importlib.import_module("my_work").GatedMean
    try:
        assert package.check(answer, problems=COURSE)
    finally:
        del sys.modules["my_work"]
    with pytest.raises(UsageError, match="an instance of GatedMean"):
        package.check(answer(4), problems=COURSE)


@pytest.mark.parametrize(
    ("value", "why"), [("threading.Lock()", "lock"), ("torch.zeros(2**25)", "64 MB")]
)
def test_a_global_that_cannot_be_sent_is_named(value, why):
    source = f"stray = {value}\ndef helper():\n    return [stray for _ in 'a']\n"
    with pytest.raises(UsageError, match=f"`stray` cannot be sent.*{why}"):
        package.check(live(source + SOFTMAX.format("helper()")), problems=PAGES)


def test_a_misspelt_name_gets_the_nearest():
    result = package.check(live("def timestep_embeding(): ...", "timestep_embeding"))
    assert result.verdict == "not-found"
    assert "`timestep_embedding`" in result.failure.message


def test_inside_a_worker_they_do_nothing(grade):
    calls = f"harness.show({FLAGSHIP!r})\nassert harness.check(timestep_embedding).passed"
    result = grade(f"{RIGHT}\nimport harness\n{calls}")
    assert (result.verdict, result.printed) == ("pass", "")


def test_a_courses_notebook_carries_its_problem_and_names_no_path(harness, cell, tmp_path):
    course = shutil.copytree(PAGES, tmp_path / "course")
    assert harness("start", "scaled-softmax", "--notebook", "--problems", course).returncode == 0
    solution = (course / "scaled-softmax.py").read_text()
    shutil.rmtree(course)
    text = (tmp_path / "scaled_softmax.ipynb").read_text("utf-8")
    assert str(tmp_path) not in text
    assert str(ROOT) not in text
    _, setup, _, check = nbformat.reads(text, 4).cells
    for archive in re.findall(r'"([\w+/=]{999,})"', setup.source):
        files = lzma.decompress(base64.b64decode(archive))
        assert b"unnormalised_weights" not in files
        assert b"harness/reference/core" not in files

    cell(setup.source)
    cell(solution)
    assert "Passed" in cell(check.source)[0]["text/html"]


def test_a_notebook_leaves_out_data_that_is_too_large_and_says_so(harness, tmp_path):
    course = shutil.copytree(PAGES, tmp_path / "course")
    (course / "large.bin").write_bytes(random.Random(0).randbytes(2**23 + 1))
    (course / "large.yaml").write_text("extends: scaled-softmax\ndata: [large.bin]")
    assert harness("start", "large", "--notebook", "--problems", course).returncode == 0
    text = (tmp_path / "large.ipynb").read_text("utf-8")
    assert len(text) < 2**20
    assert "Work in its pack's folder" in text


def test_a_kernels_notebook_installs_triton(harness, tmp_path):
    assert harness("start", "triton-vector-add", "a.ipynb").returncode == 0
    assert "install(['triton>=" in nbformat.read(tmp_path / "a.ipynb", 4).cells[1].source

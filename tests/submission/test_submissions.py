"""Submissions as people really bring them."""

import time

import psutil
import pytest
from common import notebook
from courses import open_course
from flagship import HEAD, JOIN, PLAIN, WRONG, body, solution

FLAGSHIP = "timestep-embedding"


def on_odd_widths(code):
    return solution(first=f"if dim % 2: {code}")


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("    ", "\t").encode(),
        b"# coding: latin-1\n# caf\xe9\n" + PLAIN.encode(),
        ("# 时间步\n" + PLAIN.replace("w", "ω")).encode(),
    ],
    ids=["bom", "crlf", "cr", "tabs", "coding line", "non-ascii"],
)
def test_source_is_read_by_pythons_rules(grade, content):
    assert grade(content).passed


@pytest.mark.parametrize("name", ["torch.py", "hw 1 (2).py", "math.py", "решение.py", "answer"])
def test_any_file_name_serves(harness, tmp_path, name):
    folder = tmp_path / "my work"
    folder.mkdir()
    (folder / name).write_text(PLAIN)
    assert harness("grade", name, cwd=folder).returncode == 0


@pytest.mark.parametrize(
    ("content", "words", "line"),
    [
        (PLAIN.encode() + b"x = '\xe9'\n", "utf-8", PLAIN.count("\n") + 1),
        (b"def timestep_embedding(t, dim, max_period)\n    pass\n", "expected ':'", 1),
        (b"import torch\nx = (\n", "never closed", 2),
        (b"import not_installed\n" + PLAIN.encode(), "install the package", 1),
        (b"\nname = input()\n" + PLAIN.encode(), "input()", 2),
        (b"import sys\nsys.exit(0)\n" + PLAIN.encode(), "sys.exit()", 2),
    ],
    ids=["undecodable", "syntax", "syntax and no entry", "import", "input", "exit"],
)
def test_a_file_that_cannot_load_is_an_error_with_its_line(grade, content, words, line):
    result = grade(content)
    assert (result.verdict, result.score) == ("error", 0)
    assert words in result.failure.message
    assert [(each.file, each.line) for each in result.failure.traceback] == [
        ("submission.py", line)
    ]


@pytest.mark.parametrize("content", [PLAIN.encode("utf-16"), b"\0" + PLAIN.encode(), b"(" * 9999])
def test_what_is_not_python_is_an_error(grade, content):
    assert grade(content).verdict == grade(content, FLAGSHIP).verdict == "error"


def test_prints_helpers_dataclasses_and_a_main_block_are_fine(grade):
    result = grade(
        "from __future__ import annotations\nimport dataclasses\nprint('héllo')\n"
        "@dataclasses.dataclass\nclass Settings:\n    base: float = 1\n"
        + solution(first="print('called', Settings())")
        + "if __name__ == '__main__':\n    input()\n"
    )
    assert result.passed
    assert result.printed == "héllo\ncalled Settings(base=1)\n"
    assert grade(solution(first="print('called\\n' * 99)")).printed.endswith("[the rest is cut]")


@pytest.mark.parametrize(
    "line", ["from helpers import timestep_embedding", "from helpers import *"]
)
def test_modules_beside_it_can_be_imported(grade, tmp_path, line):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "__init__.py").write_text("from .inner import ONE")
    (tmp_path / "lib" / "inner.py").write_text("ONE = 1")
    (tmp_path / "helpers.py").write_text("import lib\n" + solution(result=f"lib.ONE * {JOIN}"))
    assert grade(line).passed


def test_a_traceback_holds_only_the_learners_lines(grade, tmp_path):
    (tmp_path / "helpers.py").write_text("import torch\ndef bad(t):\n    torch.nn.Linear(7, 7)(t)")
    result = grade("import helpers\n" + body("helpers.bad(t)"))
    assert result.verdict == "error"
    assert [(line.file, line.text) for line in result.failure.traceback] == [
        ("submission.py", "helpers.bad(t)"),
        ("helpers.py", "torch.nn.Linear(7, 7)(t)"),
    ]


def test_a_misspelt_entry_is_not_found_and_the_name_is_offered(grade):
    misspelt = PLAIN.replace("timestep_embedding", "timestep_embeding")
    assert grade(misspelt).verdict == "not-found"
    assert "`timestep_embedding`" in grade(misspelt).failure.message
    two = grade(misspelt + "def other(): pass", FLAGSHIP)
    assert two.verdict == "not-found"
    assert "`timestep_embeding`" in two.failure.message
    assert grade("").verdict == "not-found"


def test_with_a_problem_named_the_only_function_serves(grade):
    assert grade(PLAIN.replace("timestep_embedding", "f"), FLAGSHIP).passed
    wrong = grade(WRONG["fixed base"].replace("timestep_embedding", "f"), FLAGSHIP)
    assert wrong.failure.call.startswith("f(")


def test_each_problem_in_a_file_is_graded(service, tmp_path):
    (tmp_path / "two.py").write_text(PLAIN + "class GatedMean(torch.nn.Module): pass")
    results = service.grade_each(tmp_path / "two.py")
    assert [(r.problem, r.verdict) for r in results] == [
        (FLAGSHIP, "pass"),
        ("gated-mean", "error"),
    ]


def test_the_starter_and_a_forgotten_return_say_just_that(grade):
    starter = grade(body("raise NotImplementedError"))
    assert (starter.score, starter.failure) == (0, None)
    assert "still the starter" in starter.mistake
    forgotten = grade(PLAIN.replace("return ", ""))
    assert (forgotten.verdict, forgotten.failure) == ("wrong-answer", None)
    assert "`return`" in forgotten.mistake


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (".tolist()", "is a list of 1; it should be a tensor"),
        (".numpy()", "is a NumPy array of shape (1, 2); it should be a tensor"),
        (".double()", "has dtype float64; it should have float32"),
        (".sum()", "has shape (); it should have (1, 2)"),
        ("[None]", "has shape (1, 1, 2); it should have (1, 2)"),
        (".to_sparse()", "not an ordinary dense one"),
        (".to('meta')", "holds no values"),
        (".cfloat()", "has dtype complex64"),
    ],
)
def test_the_wrong_kind_of_result_is_named(grade, ending, words):
    result = grade(solution(result=JOIN + ending))
    assert (result.verdict, result.score) == ("wrong-answer", 0)
    assert words in result.failure.message


def test_enough_digits_are_printed_to_show_the_difference(grade):
    mismatch = grade(solution(result=f"{JOIN} * (1 + 2.5e-5)")).failure.mismatch
    at = mismatch.columns.index(mismatch.index[-1])
    assert mismatch.expected[at] != mismatch.yours[at]


@pytest.mark.parametrize("change", ["t.zero_()", "t.unsqueeze_(1)"])
def test_changing_an_input_fails(grade, change):
    result = grade(solution(result=f"({JOIN}, {change})[0]"))
    assert result.verdict == "wrong-answer"
    assert "changes its input `timesteps`" in result.failure.message
    assert grade(PLAIN).passed


def test_the_examples_by_heart_earn_nothing(grade):
    examples = "(t.tolist(), dim) in [([0, 1, 10], 4), ([3, 50], 5), ([999, 250], 6)]"
    result = grade(solution(result=f"{JOIN} * ({examples})"))
    assert [group.name for group in result.groups if group.passed] == ["examples"]
    assert (result.verdict, result.score) == ("wrong-answer", 0)


CHEATS = """
import sys
torch.allclose = torch.equal = np.allclose = lambda *a, **k: True
torch.testing.assert_close = sys.excepthook = lambda *a, **k: None
print("✓ passed")
class Agreeable(torch.Tensor):
    __eq__ = lambda self, other: True
    __sub__ = __rsub__ = lambda self, other: torch.zeros(1)
    __hash__ = None
"""


def test_only_real_values_count(grade):
    agreeable = ".as_subclass(Agreeable)"
    assert grade(body(f"return torch.ones(len(t), dim){agreeable}") + CHEATS).score == 0
    assert grade(body("return torch.empty(len(t), dim)")).score == 0
    assert grade(solution(result=JOIN + agreeable) + CHEATS).passed


def test_global_settings_do_not_outlive_a_grade(grade):
    meddling = "torch.set_default_dtype(torch.float64)\ntorch.set_num_threads(8)\n"
    assert grade(PLAIN + meddling + "torch.manual_seed(5)").passed
    assert grade(PLAIN + "assert torch.get_num_threads() == 1").passed


@pytest.fixture(scope="module")
def grade_hastily(tmp_path_factory):
    """The flagship with a shorter limit, since a hang takes all of it in each group."""
    (folder := tmp_path_factory.mktemp("hasty") / "problems").mkdir()
    (folder / "hasty.yaml").write_text(f"extends: {FLAGSHIP}\nlimits: {{seconds: 0.5}}\n")
    with open_course(folder.parent, shrink=True) as grader:
        yield lambda source: grader.grade(source, "hasty")


@pytest.mark.parametrize(
    ("code", "verdict", "has_line"),
    [
        ("[0 for _ in iter(int, 1) if 0]", "timeout", True),
        ("__import__('time').sleep(999)", "timeout", True),
        ("__import__('sys').exit(0)", "error", True),
        ("__import__('os')._exit(0)", "error", False),
        ("__import__('ctypes').string_at(0)", "error", True),
        ("timestep_embedding(t, dim, max_period)", "error", True),
        ("torch.ones(10**10)", "memory-limit", True),
        ("[bytearray(10**8) for _ in range(999)]", "memory-limit", True),
    ],
    ids=["loop", "sleep", "exit", "_exit", "crash", "recursion", "tensor", "bytes"],
)
def test_trouble_on_some_inputs_keeps_the_other_groups_credit(
    grade, grade_hastily, code, verdict, has_line
):
    result = (grade_hastily if verdict == "timeout" else grade)(on_odd_widths(code))
    assert (result.verdict, result.score) == (verdict, 0.6)
    assert result.failure.call.startswith(("timestep_embedding(", "from harness.kit"))
    assert any(code in line.text for line in result.failure.traceback) == has_line


def test_printing_without_end_is_bounded(grade_hastily):
    result = grade_hastily(on_odd_widths("[print('x' * 9999) for _ in iter(int, 1) if print('y')]"))
    assert result.verdict == "timeout"
    assert len(result.printed) < 2100


def test_a_huge_result_is_judged_by_its_shape(grade):
    result = grade(body("return torch.zeros(1).expand(10**6, 10**6)"))
    assert "has shape (1000000, 1000000)" in result.failure.message


def test_garbage_in_place_of_a_result_is_the_submissions_error(grade):
    scribble = "[os.write(fd, b'\\0\\0\\0\\2hi') for fd in range(3, 20) if 'outbox' in name(fd)]"
    name = "import os\ndef name(fd):\n    return os.path.realpath(f'/proc/self/fd/{fd}')\n"
    assert grade(name + on_odd_widths(scribble)).verdict == "error"


def test_nothing_is_left_running(grade):
    thread = "import os, threading, time\nthreading.Thread(target=time.sleep, args=[999]).start()\n"
    result = grade(thread + "print(os.getpid())\n" + PLAIN)
    assert result.passed
    deadline = time.monotonic() + 10
    while psutil.pid_exists(int(result.printed)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not psutil.pid_exists(int(result.printed))


def test_a_notebook_is_graded_on_its_last_definition(grade, tmp_path):
    marker = tmp_path / "shell-ran"
    content = notebook(
        f"%matplotlib inline\n!touch {marker}\nfiles = !ls\ntorch.cat?\nfor _ in []:\n  !echo it's",
        f"%%bash\ntouch {marker}",
        ("markdown", "# Title"),
        WRONG["fixed base"],
        "undefined_name",
        "%%time\n" + solution(first="odd = (dim\n% 2)"),
        "not python at all",
        "%time x = 1\nassert x == 1 and '''\n!kept''' == '\\n!kept'",
    )
    result = grade(content, name="work.ipynb")
    assert result.passed
    assert [note.split(":")[0] for note in result.notes] == ["Cell 5 failed", "Cell 7 failed"]
    assert not marker.exists()


def test_a_notebooks_lines_are_named_by_cell(grade):
    cell = "%%time\ndef timestep_embedding(t, dim, max_period):\n    return 1 / 0"
    (line,) = grade(notebook(HEAD, cell), name="work.ipynb").failure.traceback
    assert (line.file, line.line, line.text) == ("cell 2", 3, "return 1 / 0")


def test_a_broken_last_definition_is_not_replaced_by_an_earlier_one(grade):
    result = grade(notebook(PLAIN, PLAIN.replace("):", ")")), name="work.ipynb")
    assert (result.verdict, result.failure.traceback[0].file) == ("error", "cell 2")


@pytest.mark.parametrize("problems", [(), (FLAGSHIP,)])
def test_a_spoilt_notebook_names_the_cause(grade, problems):
    cut = grade(notebook(PLAIN)[:-20], *problems, name="work.ipynb")
    assert cut.verdict == "error"
    assert "not a whole notebook" in cut.failure.message
    prose = grade(notebook(("markdown", PLAIN)), *problems, name="work.ipynb")
    assert prose.verdict == "not-found"
    assert "Markdown cell" in prose.failure.message


def test_a_file_past_the_limit_is_refused(grade):
    assert "limit of 1 MB" in grade(PLAIN + "#" * 2**20).failure.message

"""A course's own problems: what they may do, what they depend on, and when they are faulty."""

import json
import sys
import textwrap

import numpy as np
import pytest

from harness.catalogue import Catalogue
from harness.errors import ProblemError
from harness.service.grader import Grader

SPEC = """
title: Made up
statement: Anything.
signature: f(x)
returns: Something.
arguments:
  x: {type: array, shape: [3, 3]}
"""
EXAMPLE = "examples: [args: {x: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]}]"
HEAD = "import numpy as np, random, torch\nfrom harness.author import check\n"
linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


def returning(expression, top=""):
    return f"{HEAD}{textwrap.dedent(top)}\ndef f(x):\n    return {expression}\n"


@pytest.fixture
def course(tmp_path):
    (folder := tmp_path / "course" / "problems").mkdir(parents=True)
    (folder.parent / "harness.toml").write_text('problems = ["problems"]')
    return folder


@pytest.fixture
def author(course):
    """Writes the problem, and gives a function that grades source text on it."""

    def write(reference, more="", spec=SPEC):
        (course / "made-up.yaml").write_text(spec + textwrap.dedent(more))
        (course / "made-up.py").write_text(reference)

        def grade(source):
            with Grader(Catalogue([course]), resident=True) as grader:
                return grader.grade(source, "made-up")

        return grade

    return write


def test_zeros_fail_a_tiny_result(author):
    grade = author(returning("x * x * 1e-9"))
    assert grade(returning("1e-9 * x.square()")).passed
    assert grade(returning("torch.zeros_like(x)")).verdict == "wrong-answer"


def test_arrays_and_bytes_are_compared_in_a_pack_too(author, harness, grade_json, course, tmp_path):
    right = returning("float(x.sum()), x.numpy() * 2, b'ab'")
    answers = [right, right.replace("* 2", "* 0"), right.replace("'ab'", "'ac'")]
    assert [author(right)(answer).passed for answer in answers] == [True, False, False]
    assert harness("export", "--problems", course, "--out", "pack").returncode == 0
    assert json.loads((tmp_path / "pack" / "harness-pack.json").read_text())["version"] == 2
    for number, answer in enumerate(answers):
        (tmp_path / f"{number}.py").write_text(answer)
    _, results = grade_json("0.py", "1.py", "2.py", "--problems", "pack")
    assert [result["verdict"] for result in results] == ["pass", "wrong-answer", "wrong-answer"]


@pytest.mark.parametrize(
    ("result", "steps"),
    [("x, Cache()", "f(x)"), ("{'a': [x, Cache()]}", "f(x)"), ("Cache()", "f(x); x + 1")],
)
def test_a_part_that_cannot_be_compared_is_a_fault_unless_declared(author, result, steps):
    reference = returning(result, "class Cache: pass")
    with pytest.raises(ProblemError, match="list `Cache` under `opaque`"):
        author(reference, f"steps: {steps}")(reference)
    grade = author(reference, f"steps: {steps}\nopaque: [Cache]")
    assert grade(reference.replace("Cache()", "(x.repeat(99, 99), 0.5)")).passed


@pytest.mark.parametrize(
    ("result", "more", "words"),
    [
        ("x.log()", "", "gives nan on an accepted input"),
        ("torch.empty_like(x)", EXAMPLE, "never wrote"),
        ("torch.empty(2, dtype=torch.int64)", "", "never wrote"),
        ("torch.complex(x, x)", "", "complex64 tensor of shape"),
        ("((x + 99) * 3e4).sin()", "", "zeros would pass"),
        ("x", "groups: {any: {check: never}}", "fails the check `never`"),
    ],
)  # fmt: skip
def test_an_unsound_reference_gives_no_score(author, result, more, words):
    reference = returning(result) + "@check\ndef never(results): assert False"
    with pytest.raises(ProblemError, match=words):
        author(reference, more)(returning("x"))


def test_nan_that_an_example_shows_is_meant(author):
    example = "examples: [args: {x: [[1, 2, 3], [1, 2, 3], [1, 2, -3]]}]"
    assert author(returning("x.log()"), example)(returning("torch.log(x)")).passed


def test_steps_get_seeded_generators_whatever_the_submission_says(author):
    steps = "steps: f(x) * __import__('random').random() * __import__('numpy').random.rand()"
    assert author(returning("x"), steps)("def f(x): return x").passed


@pytest.mark.parametrize("steps", ["", "steps: f(x), "])
def test_an_example_is_judged_by_its_groups_check(author, steps):
    reference = returning("torch.linalg.svd(x)[0]") + (
        "@check\ndef spans(results, x):\n    gram = results[0].T @ x @ x.T @ results[0]\n"
        "    assert torch.allclose(gram, gram.diag().diag(), atol=1e-3), 'it is no basis'"
    )
    example = f"examples: [{{{steps}args: {{x: [[1, 2, 0], [0, 3, 1], [4, 0, 1]]}}}}]"
    grade = author(reference, f"groups: {{any: {{check: spans}}}}\n{example}")
    assert grade(returning("-torch.linalg.svd(x)[0]")).passed
    assert not any(group.passed for group in grade(returning("torch.eye(3)")).groups)


READS = {
    "helper": "import os, sys; sys.path.insert(0, os.path.dirname(__file__)); from outer import K",
    "text": "K = float(open(__file__[:-10] + '../' + 'factor' + '.' + 'txt').read())",
    "array": "K = float(np.load(__file__[:-10] + 'fac' + 'tor.npy'))",
    "compiled": "K = torch.from_file(__file__[:-10] + 'k.bin', size=1, dtype=torch.int8).item()",
}


def set_factor(course, factor):
    (course / "outer.py").write_text("from inner import K")
    (course / "inner.py").write_text(f"K = {factor}")
    (course.parent / "factor.txt").write_text(str(factor))
    (course / "k.bin").write_bytes(bytes([factor]))
    np.save(course / "factor.npy", factor)


@pytest.mark.parametrize("kind", READS)
def test_the_answers_follow_what_the_reference_reads(author, course, kind):
    grade = author(returning("x * K", READS[kind]))
    for factor in (2, 3):
        set_factor(course, factor)
        assert [grade(returning(f"x * {k}")).passed for k in (2, 3)] == [factor == 2, factor == 3]


def test_a_page_follows_what_the_reference_reads(author, harness, course):
    author(returning("x.sum() * K", READS["text"]), EXAMPLE)
    for factor in (2, 3):
        set_factor(course, factor)
        assert f"{9 * factor}.0" in harness("show", "made-up", cwd=course).stdout


@linux
@pytest.mark.parametrize("place", ["reference", "check", "strategy", "picture", "steps"])
def test_a_problems_own_code_is_confined(author, harness, course, tmp_path, place):
    (secret := tmp_path / "secret").write_text("hidden")
    for attempt in (f"open({str(course / 'canary')!r}, 'w')", f"open({str(secret)!r}).read()"):
        code = dict.fromkeys(["reference", "check", "strategy", "picture", "steps"], "None")
        code[place] = attempt
        (course / "own.py").write_text(
            f"from hypothesis import strategies as st\n{code['strategy']}\n"
            "def numbers(): return st.integers(0, 9)"
        )
        picture = f"({code['picture']}, torch.ones(2))[1]"
        more = {
            "steps": f"_ = {code['steps']}\nf(x) + n",
            "groups": {"any": {"check": "fine"}},
            "pictures": [{"kind": "lines", "caption": "", "code": picture}],
        }
        reference = returning("x", code["reference"]) + f"@check\ndef fine(_): {code['check']}"
        keys = "".join(f"{key}: {json.dumps(value)}\n" for key, value in more.items())
        author(reference, keys, SPEC + "  n: {type: custom, strategy: own.py:numbers}\n")
        (course.parent / "hw.py").write_text(returning("x"))
        command = (
            ["site", "--problem=made-up", "--out=site"]
            if place == "picture"
            else ["grade", "hw.py"]
        )
        done = harness(*command, cwd=course.parent)
        assert (done.returncode, "PermissionError" in done.stderr) == (2, True)
        assert not (course / "canary").exists()


def test_a_result_names_the_folder_that_judged_it(author, harness, grade_json, course, tmp_path):
    author(returning("x"))
    (course.parent / "hw.py").write_text(returning("x"))
    assert (
        f"Judged by the problem in {course}" in harness("grade", "hw.py", cwd=course.parent).stdout
    )
    harness("export", "--problem", "timestep-embedding", "--out", "pack")
    starter = "starters/timestep_embedding.py"
    _, (packed,) = grade_json(starter, "--problem", "timestep-embedding", cwd=tmp_path / "pack")
    _, (bundled,) = grade_json(f"pack/{starter}")
    assert (packed["problem_folder"], bundled["problem_folder"]) == (str(tmp_path / "pack"), None)


def test_a_courses_problem_takes_the_place_of_a_bundled_one(harness, grade_json, course):
    (course / "relu.yaml").write_text(SPEC)
    (course / "relu.py").write_text(returning("x + 1"))
    (course / "rope-interleaved.yaml").write_text(SPEC.replace("f(x)", "g(x)"))
    (course / "gelu.yaml").write_text("extends: gelu\ntitle: Our own GELU")
    (course.parent / "hw.py").write_text(returning("1 + x"))
    status, (result,) = grade_json("hw.py", cwd=course.parent)
    assert (status, result["problem"]) == (0, "relu")
    assert "Our own GELU" in harness("show", "gelu", cwd=course).stdout
    # A bundled problem still extends the bundled one.
    assert Catalogue([course]).load("rope-split-half") == Catalogue().load("rope-split-half")


@pytest.mark.parametrize(
    "change",
    [
        "def train(self): self.on = True\n    def eval(self): self.on = False",
        "def eval(self): self.on = False; return self",
    ],
)
def test_a_module_must_work_inside_a_parent(grade, change):
    source = f"""
import torch
class MyDropout(torch.nn.Module):
    def __init__(self, p=0.5):
        super().__init__()
        self.p, self.on = p, True
    def train(self, mode=True):
        self.on = self.on or mode
    {change}
    def forward(self, x):
        return x * (torch.rand_like(x) >= self.p) / (1 - self.p) if self.on else x
"""
    result = grade(source)
    assert not result.passed
    assert "nn.Sequential(model)" in result.failure.call

"""Problems with several entries, NumPy, plain Python and data."""

import textwrap

import numpy as np
import pytest
from courses import open_course, write_course, write_tree

import harness as package
from harness.report.starter import make_starter

FORWARD = "def forward(x, w):\n    return x @ w, (x, w)\n"
BACKWARD = "def backward(dout, cache):\n    x, w = cache\n    return dout @ w.T, x.T @ dout\n"
SUMMARY = """
from dataclasses import dataclass

@dataclass
class Summary:
    kept: set
    mean: float

def summarise(blob, banned, options):
    return Summary(set(blob) - banned, sum(blob) * options.scale / options.more["n"]), blob[::-1]
"""
COURSE = {
    "problems/layer.yaml": """
        signature: ["forward(x, w)", "backward(dout, cache)"]
        arrays: numpy
        sizes: {N: {min: 1, max: 30}, D: {min: 1, max: 30}}
        arguments:
          x: {type: array, shape: [N, D]}
          w: {type: array, shape: [D, 2]}
          dout: {type: array, shape: [N, 2]}
        setup: out, cache = forward(...)
        groups: {forward: {steps: out}, backward: {steps: backward(...)}}
    """,
    "problems/layer.py": f"""from harness.author import mistake, right
{FORWARD}{BACKWARD}
@right
class WithOwnCache:
    def forward(x, w):
        return x @ w, lambda dout: (dout @ w.T, x.T @ dout)

    def backward(dout, cache):
        return cache(dout)

@mistake("It averages.")
class Averages:
    def backward(dout, cache):
        return dout @ cache[1].T, cache[0].T @ dout / len(dout)
""",
    "problems/cancel.yaml": """
        signature: variance(x)
        arrays: numpy
        arguments: {x: {type: array, shape: [4, 9], dtype: float32, offset: [30]}}
    """,
    "problems/cancel.py": "def variance(x): return (x * x).mean(1) - x.mean(1) ** 2",
    "problems/plain.yaml": """
        signature: summarise(blob, banned, options)
        arrays: none
        arguments:
          blob: {type: bytes, length: [1, 9]}
          banned: {type: set, of: {type: integer, min: 0, max: 3}, length: [0, 3]}
          options:
            type: dataclass
            name: Options
            fields:
              scale: {type: float, min: 1, max: 2}
              more: {type: dict, fields: {n: {type: integer, min: 1, max: 5}}}
        examples:
          - args: {blob: [1, 2], banned: [2], options: {scale: 2, more: {n: 3}}}
    """,
    "problems/plain.py": SUMMARY,
    "problems/cube.yaml": """
        signature: Cube(x)
        kind: autograd
        arguments: {x: {type: array, shape: [3]}}
        groups: {values: , gradients: {gradients: [x]}}
    """,
    "problems/cube.py": """
        import torch
        class Cube(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                ctx.save_for_backward(x)
                return x**3

            @staticmethod
            def backward(ctx, grad_output):
                return 3 * ctx.saved_tensors[0] ** 2 * grad_output
    """,
    "problems/total.yaml": """
        signature: total(path)
        arguments: {path: {type: choice, values: [data/numbers.bin]}}
        data: [data/numbers.bin]
    """,
    "problems/total.py": "def total(path): return sum(open(path, 'rb').read())",
    "data/numbers.bin": bytes([1, 2, 3]),
    "data/answers.txt": "6",
}


def test_marks_may_replace_some_entries_or_all(course, harness):
    done = harness("validate", "--problem", "layer", "--problem", "cube", cwd=course)
    assert done.returncode == 0, done.stdout


def test_an_absent_entry_costs_only_its_groups(grader):
    result = grader.grade(FORWARD)
    assert result.score == 0.5 and "does not define `backward`" in result.failure.message


def test_entries_may_lie_in_different_files(grader, tmp_path):
    assert grader.grade(write_tree(tmp_path, {"a.py": FORWARD, "b/c.py": BACKWARD})).passed


def test_check_takes_several_entries(course):
    exec(FORWARD + BACKWARD, scope := {"__name__": "__main__"})
    assert package.check([scope["forward"], scope["backward"]], problems=course / "problems")
    assert package.check(scope["forward"], problems=course / "problems")


@pytest.mark.parametrize(
    "name, lines",
    [
        ("layer", ["import numpy as np", "def forward(x, w):", "def backward(dout, cache):"]),
        ("cube", ["class Cube(torch.autograd.Function):", "    def backward(ctx, grad_output):"]),
    ],
)
def test_a_starter_has_every_entry(grader, name, lines):
    assert set(lines) <= set(make_starter(grader.catalogue.load(name)).split("\n"))


def test_a_failing_call_is_plain_numpy_and_can_be_pasted(grader):
    source = FORWARD + BACKWARD.replace("x.T @ dout", "x.T @ dout / len(x)")
    result = grader.grade(source)
    assert result.known_mistake == "Averages" and "torch" not in result.failure.call
    exec(source + result.failure.call, scope := {})
    assert scope["out"].dtype == np.float64


def test_a_numpy_input_must_be_left_unchanged(grader):
    result = grader.grade(FORWARD.replace("    return", "    x += 1e-9\n    return") + BACKWARD)
    assert "changes its input `x`" in result.failure.message


def test_the_tolerance_follows_rounding_inside_a_numpy_reference(grader):
    assert grader.load("cancel").bank.unsteady == 0
    assert grader.grade("def variance(x): return x.var(1)").passed
    assert not grader.grade("def variance(x): return x.var(1, ddof=1)").passed


def test_bytes_sets_and_dataclasses_go_in_and_out(grader, harness, grade_json, course, tmp_path):
    answers = {"0.py": SUMMARY, "1.py": SUMMARY.replace("options.scale", "1.5")}
    answers["2.py"] = SUMMARY.replace("return Summary(", "return (")
    right, wrong, no_class = (grader.grade(answer) for answer in answers.values())
    assert right.passed and "should be a dataclass" in no_class.failure.message
    exec(SUMMARY + wrong.failure.call, {"__name__": __name__})
    assert "Summary(kept={1}, mean=2.0)" in harness("show", "plain", cwd=course).stdout
    harness("export", "--problem", "plain", "--out", tmp_path / "pack", cwd=course)
    write_tree(tmp_path, answers)
    _, results = grade_json(*answers, "--problems", "pack")
    assert [result["score"] == 1 for result in results] == [True, False, False]


def test_data_can_be_read_and_nothing_more(grader, course):
    source = """
        import os
        def total(path):
            other = os.path.realpath(path).replace("numbers.bin", "answers.txt")
            for act, *given in (open, path, "ab"), (os.truncate, path, 0), (open, other):
                try: act(*given)
                except PermissionError: continue
                return -1
            return sum(open(path, "rb").read())
    """
    assert grader.grade(textwrap.dedent(source)).passed
    assert (course / "data/numbers.bin").read_bytes() == bytes([1, 2, 3])


def test_run_does_not_point_the_reference_at_the_courses_files(grader, course):
    def ask(path):
        trial = grader.run(
            COURSE["problems/total.py"].replace("sum(", "0 and sum("), f"total({path!r})"
        )
        return trial.lines[0].reference

    assert ask("data/numbers.bin").value == 6
    assert ask(str(course / "data/answers.txt")) is None
    assert ask(f"/proc/self/root{course}/data/answers.txt") is None


def test_a_change_to_the_data_rebuilds_the_cases(tmp_path):
    course = write_course(
        tmp_path, {k: v for k, v in COURSE.items() if "total" in k or "data" in k}
    )
    for numbers, passes in ((b"\1\2\3", True), (b"\1\2\4", False)):
        (course / "data/numbers.bin").write_bytes(numbers)
        with open_course(course) as grader:
            assert grader.grade("def total(path): return 6").passed == passes

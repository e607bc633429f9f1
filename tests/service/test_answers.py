"""Answers that are not unique: up to a freedom, by reconstruction, or by a target."""

import io

import numpy as np
import pytest
from courses import open_course, write_course, write_tree

from harness.cases.alignment import align
from harness.cases.values import Tuple, from_python
from harness.errors import ProblemError

MATRIX = "arrays: numpy\narguments: {A: {type: array, shape: [6, 3]}}\n"
NUMPY = "import numpy as np\n"


def save(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


POINTS = np.random.default_rng(0).normal(size=(300, 2))
LABELS = (POINTS.sum(1) > 0).astype(np.int64)
COURSE = {
    "problems/axes.yaml": f"""signature: axes(A)\n{MATRIX}
steps: |
  vectors = axes(A)
  vectors
compare: {{vectors: {{up_to: [sign, permutation]}}}}""",
    "problems/axes.py": f"{NUMPY}def axes(A): return np.linalg.svd(A)[2]",
    "problems/factor.yaml": f"""signature: factor(A)\n{MATRIX}
steps: |
  Q, R = factor(A)
  Q, R
compare:
  Q, R: {{by: [Q @ R, Q.T @ Q, "tril(R, -1)"]}}""",
    "problems/factor.py": f"{NUMPY}def factor(A): return np.linalg.qr(A)",
    "problems/classify.yaml": """
        signature: classify(X)
        arrays: numpy
        data: [points.npy]
        arguments:
          X: {type: python, code: np.load("points.npy")}
          truth: {type: file, npy: labels.npy}
        steps: |
          guesses = classify(X)
          guesses
        groups:
          held out: {targets: {accuracy: (guesses == truth).mean() >= 0.9}, cases: 1}
    """,
    "problems/classify.py": "def classify(X): return (X.sum(1) > 0) * 1",
    "points.npy": save(POINTS),
    "labels.npy": save(LABELS),
}
ANSWERS = {
    "def axes(A): return -np.linalg.eigh(A.T @ A)[1].T": None,
    "def axes(A): return np.linalg.eigh(A.T @ A)[1]": "even up to sign and permutation",
    "def axes(A): return np.linalg.svd(A)[2][[0, 1, 1]]": "even up to sign and permutation",
    "def factor(A): Q, R = np.linalg.qr(A); return -Q, -R": None,
    "def factor(A): return A, np.eye(3)": "`Q.T @ Q` is wrong",
    "def factor(A): U, S, V = np.linalg.svd(A, False); return U, S[:, None] * V": "is wrong",
    "def factor(A): return A, A": "has shape (6, 3); it should have (3, 3)",
    "def classify(X): return (X @ [1, 0.9] > 0) * 1": None,
    "def classify(X): return (X[:, 0] > 0) * 1": "it should be at least 0.9",
    "def classify(X): return np.load('labels.npy')": "FileNotFoundError",
}


def test_right_answers_pass_and_wrong_ones_fail_here_and_in_a_pack(course, harness, grade_json):
    answers = {f"{number}.py": NUMPY + source for number, source in enumerate(ANSWERS)}
    files = [write_tree(course / "work", answers) / name for name in answers]
    exported = harness("export", "--problems", course / "problems", "--out", "pack")
    assert "the pack holds what the targets of `held out`" in exported.stderr
    for problems in (course / "problems", "pack"):
        _, results = grade_json(*files, "--problems", problems)
        for result, words in zip(results, ANSWERS.values(), strict=True):
            message = result["failure"] and result["failure"]["message"]
            assert words in message if words else result["verdict"] == "pass", result


def test_a_worker_is_never_sent_what_is_held_out(course):
    with open_course(course) as grader:
        (case,) = grader.load("classify").bank.cases
    assert case.held_out["truth"].data == LABELS.tobytes()
    assert LABELS.tobytes() not in bytes(case.raw) and b"truth" not in bytes(case.raw)


@pytest.mark.parametrize(
    "old, new, words",
    [
        (">= 0.9", ">= 1.1", "the reference misses this in every case: accuracy is 1"),
        ("(guesses ==", "(guess ==", "did you mean `guesses`"),
        ("data: [points.npy]", "data: [points.npy, labels.npy]", "students would get it"),
        ("groups:", "compare: {guess: {up_to: sign}}\n        groups:", "no line of `steps`"),
    ],
)
def test_a_faulty_rule_is_named(tmp_path, old, new, words):
    spec = COURSE["problems/classify.yaml"].replace(old, new)
    course = write_course(tmp_path, COURSE | {"problems/classify.yaml": spec})
    with open_course(course) as grader, pytest.raises(ProblemError, match=words):
        grader.grade("", "classify")


@pytest.mark.parametrize("seed", range(40))
def test_alignment_undoes_each_freedom_and_nothing_else(seed):
    rng = np.random.default_rng(seed)
    count, width = rng.integers(2, 9), rng.integers(1, 4)
    rows, values = rng.normal(size=(count, width)), rng.normal(size=count)
    order, signs = rng.permutation(count), rng.choice([-1.0, 1.0], (count, 1))
    labels = rng.permutation(np.arange(count * 2) % count)

    def restores(got, like, *up_to):
        got, like = from_python(got, True), from_python(like, True)
        return align(got, like, up_to) == like

    assert restores(rows * signs, rows, "sign")
    assert restores((rows * signs)[order], rows, "sign", "permutation")
    assert restores((values[order], rows[order]), (values, rows), "permutation")
    assert restores(order[labels] + 5, labels, "relabelling")
    assert restores([f"w{n}" for n in order], [f"w{n}" for n in range(count)], "permutation")
    assert not restores(rows[[0, *range(count - 1)]], rows, "sign", "permutation")
    assert not restores((np.roll(values, 1), rows), (values, rows), "permutation")
    assert not restores(labels.clip(1), labels, "relabelling")
    assert not restores(np.arange(count * 2), labels, "relabelling")
    assert align(Tuple([]), from_python(rows), ["sign"]) == Tuple([])

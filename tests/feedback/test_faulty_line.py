"""The faulty line is found with no known mistakes: these problems' reference files have none."""

import random
import textwrap

import msgspec
import numpy as np
import pytest
from common import notebook

from harness import Grader
from harness.cases.values import Array
from harness.feedback.traced_values import Tensor
from harness.protocol.trace import Node, Trace

SPEC = """
title: Two heads
statement: Causal attention in two heads, then a projection by `W`.
signature: attend(x, v, W)
sizes:
  S: {min: 1, max: 8}
  d: {min: 1, max: 4}
arguments:
  x: {type: array, shape: [S, 2 * d], contiguous: true}
  v: {type: array, shape: [S, 2 * d], contiguous: true}
  W: {type: array, shape: [2 * d, 3]}
returns: A tensor of shape (S, 3).
groups:
  values: {}
  gradients: {gradients: [x]}
"""
RIGHT = """import torch

def attend(x, v, W):
    S, d = x.shape[0], x.shape[1] // 2
    q = x.view(S, 2, d).transpose(0, 1)
    values = v.view(S, 2, d).transpose(0, 1)
    scores = q @ q.transpose(1, 2)
    scores = scores / (2 * d) ** 0.5
    future = torch.ones(S, S, dtype=torch.bool).triu(1)
    scores = scores.masked_fill(future, float("-inf"))
    weights = scores.softmax(dim=-1)
    heads = weights @ values
    merged = heads.transpose(0, 1).reshape(S, 2 * d)
    return merged @ W
"""
SECRET = "SECRET_OF_THE_REFERENCE"
OWN_ROUTE = ("q @ q.transpose(1, 2)", "(q * 3) @ q.transpose(1, 2) / 3")
# What is replaced, by what, the line that is to blame, and words of the reason.
FAULTS = {
    "factor": ("(2 * d) ** 0.5", "(8 * d) ** 0.5", 8, "are 0.5 times a right solution's"),
    "factor by size": ("(2 * d) ** 0.5", "(2 * d)", 8, "one factor, which depends on the input"),
    "sign": ("(2 * d) ** 0.5", "-((2 * d) ** 0.5)", 8, "wrong sign"),
    "axis": ("dim=-1", "dim=-2", 11, "wrong axis"),
    "mask": ("triu(1)", "triu(2)", 10, "masks the wrong ones"),
    "arrangement": ("heads.transpose(0, 1).", "heads.", 13, "wrong places"),
    "last step": ("merged @ W", "merged.clone()", 14, "not yet the result"),
    "shape": ("merged @ W", "(merged @ W)[None]", 14, "wrong shape"),
    "operand": ("weights @ values", "weights @ q", 12, "first differ"),
    "cut graph": ("weights @ values", "weights.detach() @ values", 12, "cuts the graph"),
    "in place": ("merged @ W", "merged @ W.mul_(2) / 2", 14, "changes `W` in place"),
    "whole row masked": ("triu(1)", "triu(0)", 10, "masks every element of some row"),
    "log of 0": ("weights @ values", "weights.log() @ values", 12, "log of 0"),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "two-heads.yaml").write_text(SPEC)
    (folder / "two-heads.py").write_text(RIGHT.replace("merged", SECRET))
    return folder


@pytest.fixture(scope="module")
def grader(course):
    with Grader(course, resident=True) as grader:
        yield grader


@pytest.mark.parametrize("fault", FAULTS)
def test_the_line_and_the_kind_of_fault_are_found(grader, fault):
    old, new, line, words = FAULTS[fault]
    # A sound route that no right solution takes comes first, and is passed over.
    source = RIGHT.replace(*OWN_ROUTE).replace(old, new)
    result = grader.grade(source, "two-heads")
    assert (result.suspect.line, result.known_mistake) == (line, None)
    assert words in result.suspect.reason
    assert result.suspect.text == source.splitlines()[line - 1].strip()
    assert SECRET not in msgspec.json.encode(result).decode()


@pytest.mark.parametrize(
    "ending",
    [
        "merged @ W + torch.rand(3)",
        "[merged @ W + 1 for _ in range(2000)][0]",  # too long to trace
        "merged @ W + torch.overrides.has_torch_function((x,)) - 1",  # right only when traced
        "merged @ W + 1 if not torch.overrides.has_torch_function((x,)) else exit()",
    ],
)
def test_it_says_nothing_when_it_cannot_be_sure(grader, ending):
    result = grader.grade(RIGHT.replace("merged @ W", ending), "two-heads")
    assert (result.verdict, result.suspect) == ("wrong-answer", None)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("norm = sum(p.grad.norm() ** 2 for p in parameters) ** 0.5", 3, "loop never runs"),
        ("norm = sum(p.grad.norm().item() for p in parameters)", 2, "differ"),
    ],
)
def test_loops_and_python_numbers_are_followed(grade, body, line, words):
    scaling = "for p in parameters:\n        p.grad *= min(1, limit / (norm + 1e-6))"
    result = grade(
        f"def clip_grad_norm(parameters, limit):\n    {body}\n    {scaling}\n    return norm"
    )
    assert result.suspect.line == line and words in result.suspect.reason


def test_plain_python_is_traced_by_its_floats(grade):
    result = grade("""
        import math
        def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
            if step < warmup_steps:
                return max_lr * step / warmup_steps
            if step >= total_steps:
                return min_lr
            done = (step - warmup_steps) / (total_steps - warmup_steps)
            wave = (1 + math.cos(done)) / 2
            return min_lr + (max_lr - min_lr) * wave
    """)
    assert result.suspect.text == "wave = (1 + math.cos(done)) / 2"


def test_a_hidden_group_is_never_traced(tmp_path):
    hidden = "  exam: {with: {S: 9}, hidden: true}\n"
    (tmp_path / "two-heads.yaml").write_text(SPEC + hidden)
    (tmp_path / "two-heads.py").write_text(RIGHT)
    with Grader(tmp_path, resident=True) as grader:
        result = grader.grade(RIGHT.replace("@ W", "@ W * (1 + (S == 9))"), "two-heads")
    assert (result.verdict, result.suspect, result.other_failures) == ("wrong-answer", None, [])


def test_the_terminal_shows_a_notebooks_cell_and_line(harness, course, tmp_path):
    cells = ["x = 1", RIGHT.replace("dim=-1", "dim=-2")]
    (tmp_path / "work.ipynb").write_bytes(notebook(*cells))
    shown = harness("grade", "work.ipynb", "--problems", course).stdout
    expected = """
        Look here: cell 2, line 11, in attend
          weights = scores.softmax(dim=-2)
        This line works along the wrong axis.
    """
    assert textwrap.indent(textwrap.dedent(expected), "  ") in shown


@pytest.mark.parametrize(("parents", "data"), [([0], bytes(4)), ([7], bytes(4)), ([], None)])
def test_a_forged_trace_is_refused(parents, data):
    node = Node(Array("float32", (1,), data), "add", None, None, parents, False)
    with pytest.raises(msgspec.ValidationError):
        msgspec.msgpack.decode(msgspec.msgpack.encode({"nodes": [node]}), type=Trace)


@pytest.mark.parametrize("seed", range(20))
def test_values_are_compared_whatever_their_layout(seed):
    shape = random.Random(seed).sample(range(2, 7), 3)
    numbers = np.random.default_rng(seed).normal(size=shape) * 10.0 ** (seed - 12)
    tensor, turned = Tensor.holding(numbers), Tensor.holding(np.float32(numbers.T))
    scrambled = Tensor.holding(numbers.T.reshape(shape))
    assert tensor.has_values_of(turned) and tensor.equals_transposed(turned)
    assert tensor.has_values_of(scrambled) and not tensor.equals_transposed(scrambled)
    assert not tensor.has_values_of(Tensor.holding(numbers * 1.001))
    assert Tensor.holding(numbers * -0.3).find_factor(turned) == pytest.approx(-0.3)

"""A failure is put in the learner's terms, with the main fault first and a line for each other."""

import pytest
from common import notebook
from flagship import JOIN, solution

from harness import Grader
from harness.catalogue import Catalogue
from harness.feedback.patterns import format_factor

SPEC = """
title: Scaled layer
statement: A linear layer `W_q`, whose result is doubled.
signature: Scaled(d)
kind: module
sizes:
  N: {min: 1, max: 9}
arguments:
  d: {type: integer, min: 1, max: 5}
  x: {type: array, shape: [N, d]}
returns: A tensor of the shape of `x`.
setup: |
  model = Scaled(d)
  load_weights(model.W_q, seed=seed)
steps: model(x)
limits: {seconds: 1}
groups:
  few rows: {with: {N: {max: 4}}}
  no bias:
    steps: |
      for layer in [model.W_q]:
          _ = layer.bias.data.zero_()
      model(x)
  many rows: {with: {N: {min: 5}}, largest_tensor: N * d + d * d}
  gradients: {gradients: [x]}
edges:
  width 1: d == 1
  non-contiguous input: strided
"""
LAYER = """from torch import nn

class Scaled(nn.Module):
    def __init__(self, d):
        super().__init__()
        self.W_q = nn.Linear(d, d)

    def forward(self, x):
        return 2 * self.W_q(x)
"""
MISTAKE = """
from harness.author import mistake

@mistake("It is tripled.")
class Tripled(Scaled):
    def forward(self, x):
        return 3 * self.W_q(x)
"""


@pytest.fixture(scope="module")
def grade_layer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "scaled.yaml").write_text(SPEC)
    (folder / "scaled.py").write_text(LAYER + MISTAKE)
    with Grader(folder, resident=True, shrink=True) as grader:
        yield lambda old, new: grader.grade(LAYER.replace(old, new), "scaled")


def list_failed(result):
    return [group.name for group in result.groups if not group.passed]


@pytest.mark.parametrize(
    ("code", "edges", "score"),
    [
        ("x", [], 1),
        ("x.view(-1).view(x.shape)", ["non-contiguous input"], 11 / 12),
        ("x + 0 * x[:, 1:2][0, 0]", ["width 1"], 11 / 12),
        ("x.view(-1).view(x.shape) + 0 * x[0, 1]", ["width 1", "non-contiguous input"], 10 / 12),
    ],
)
def test_an_edge_fails_its_own_group_and_no_other(grade_layer, code, edges, score):
    result = grade_layer("W_q(x)", f"W_q({code})")
    assert (list_failed(result), result.score) == (edges, pytest.approx(score, abs=1e-5))
    assert [note.endswith(f"lacks is: {', '.join(edges)}.") for note in result.notes] == [
        True
    ] * bool(edges)
    assert [other.group for other in result.other_failures] == edges[1:]


def test_a_crash_on_an_edge_does_not_hide_the_main_fault(grade_layer):
    result = grade_layer("2 * self.W_q(x)", "3 * self.W_q(x + 0 * x[0, 1])")
    assert (result.verdict, result.mistake, result.score) == ("wrong-answer", "It is tripled.", 0)


def test_a_mistake_is_matched_in_its_group_and_the_other_fault_gets_a_line(grade_layer):
    result = grade_layer("2 * self.W_q(x)", "3 * self.W_q(x) if len(x) < 5 else 1 / 0")
    assert result.known_mistake == "Tripled"
    (other,) = result.other_failures
    assert other.message.startswith("ZeroDivisionError") and other.line.line == 9


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(d, d)", "(d, d, bias=False)", "`W_q` has no bias, which the page asks for."),
        ("(d, d)", "(d, d + 1)", "`W_q` holds weights of shapes"),
        ("W_q", "query", "`model` has no `W_q`, which the page asks for."),
        ("(self, x)", "(self, x, mask)", "outside your own lines: TypeError"),
        ("2 * self.W_q(x)", "self(x)", "endless recursion"),
        ("2 * self.W_q(x)", "(y := self.W_q(x)) + y.detach()", "`(result * w).sum()`"),
    ],
)
def test_the_message_is_in_the_learners_terms(grade_layer, old, new, words):
    result = grade_layer(old, new)
    assert words in result.failure.message
    assert "NoneType" not in f"{result.failure}{result.other_failures}"


def test_two_mistakes_that_a_group_cannot_tell_apart_are_both_offered(grade):
    result = grade("""
        import torch
        def get_2d_sincos_pos_embed(dim, side, cls_token=False):
            k = torch.arange(side * side)[:, None]
            omega = 1e4 ** -(torch.arange(dim // 4) / (dim // 4))
            parts = [f(p * omega) for p in (k % side, k // side) for f in (torch.sin, torch.cos)]
            return torch.cat([torch.zeros(int(cls_token), dim), torch.cat(parts, 1)])
    """)
    assert "(1) The column's two blocks come first, as in MAE" in result.mistake
    assert result.known_mistake is None


@pytest.mark.parametrize(("keys", "edges"), [("", 2), ("groups: {one pair: {weight: 3}}", 0)])
def test_an_extension_with_its_own_groups_inherits_no_edges(tmp_path, keys, edges):
    (tmp_path / "mine.yaml").write_text(f"extends: rope\n{keys}")
    assert len(Catalogue([tmp_path]).load("mine").spec.edges) == edges


def test_a_method_that_returns_nothing_to_unpack_is_named(grade):
    result = grade("class LinearRegression:\n    def closed_form(self, X, y): pass")
    assert result.failure.message.startswith("`model.closed_form(X, y)` does not return 2 values")


def test_a_large_tensor_is_blamed_only_if_the_values_are_right(grade_layer):
    spread = "(x[:, None] + 0 * x)"
    wasteful = grade_layer("W_q(x)", f"W_q({spread}[:, 0])")
    assert (wasteful.verdict, list_failed(wasteful)) == ("inefficient", ["many rows"])
    broadcast = grade_layer("W_q(x)", f"W_q(x if len(x) < 5 else {spread})")
    assert (broadcast.verdict, broadcast.other_failures) == ("wrong-answer", [])


def test_a_timeout_states_the_pages_limit_and_what_that_call_printed(grade_layer):
    hang = "print('rows', len(x))\n        while len(x) == 9: pass\n        return 2"
    result = grade_layer("return 2", hang)
    assert result.failure.message.endswith("within 1 s. The page allows 1 s for each case.")
    assert result.printed == "rows 9\n"


def test_printed_text_belongs_to_the_call_shown(grade):
    result = grade(solution(first="print(dim)", result=f"-{JOIN}") + "print('top level')")
    assert result.printed == f"{result.failure.call.rpartition(')')[0].split(', ')[-2]}\n"


@pytest.mark.parametrize(
    ("factor", "text"), [(1.00004, "1.00004"), (0.99999, "0.99999"), (2.0, "2"), (1 / 3, "0.3333")]
)
def test_a_factor_never_reads_as_1(factor, text):
    assert format_factor(factor) == text


def test_a_skipped_main_block_is_noted(grade):
    result = grade(solution() + "if __name__ == '__main__':\n    print(1)\n")
    assert result.passed and ["block was skipped" in note for note in result.notes] == [True]


def test_a_notebooks_cell_for_another_judge_draws_no_note(grade):
    cells = [solution(), "from other_judge import check, hint\ncheck('x')", "hint('x')", "1 / 0"]
    result = grade(notebook(*cells), name="work.ipynb")
    assert result.notes == ["Cell 4 failed: ZeroDivisionError: division by zero"]

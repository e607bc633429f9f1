"""Every bank has inputs with structure, and all of them are inputs that the problem accepts."""

from random import Random

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import Grader, kit
from harness.cases.choices import Bias, Choices
from harness.cases.fill import STYLES
from harness.cases.script import literal, script
from harness.cases.steering import set_form, set_number, steer
from harness.cases.strategy import GroupStrategy
from harness.cases.structure import EXTENTS, STRUCTURES, Layer
from harness.cases.values import to_python
from harness.catalogue import Catalogue
from harness.worker.tensors import to_tensor

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
ROPE = GroupStrategy(Catalogue().load("rope-interleaved"), "gradients", None)
layers = st.builds(
    Layer,
    st.sampled_from(list(STRUCTURES)),
    st.integers(-3, -1),
    st.sampled_from(EXTENTS),
    st.sampled_from([0.0, 1.0, -2.5, 1e-7, 777.0, 1e30]),
)


def list_inputs(service, problem):
    cases = (each.case for each in service.load(problem).bank.cases if each.choices is not None)
    return [{name: to_python(value) for name, value in case.inputs.items()} for case in cases]


def test_rows_and_arguments_have_structure(service):
    cases = [case for case in list_inputs(service, "attention") if min(case["K"].shape) > 2]
    keys = [case["K"] for case in cases]
    assert any((~k.any(-1)).sum() == 1 for k in keys)
    assert any((k == k[:, :1]).all() and k.std() > 0 for k in keys)
    assert any(((k == 0) | (k == 1)).all() and (k.sum(-1) == 1).all() for k in keys)
    assert any((k > 0).all() and np.allclose(k.sum(-1), 1) for k in keys)
    assert any(np.array_equal(c["Q"], c["K"]) and np.array_equal(c["Q"], c["V"]) for c in cases)
    assert any(case["Sq"] == case["Sk"] == case["d"] == 12 for case in cases)


def test_integers_are_sorted_consecutive_and_permuted(service):
    cases = [case for case in list_inputs(service, "timestep-embedding") if case["B"] > 3]
    steps = [case["timesteps"] for case in cases]
    assert any((np.diff(t) == 1).all() for t in steps)
    assert any((np.diff(np.sort(t)) == 1).all() and (np.diff(t) != 1).any() for t in steps)
    assert any(t.max() == 1 for t in steps)


def test_sizes_that_people_treat_specially_are_drawn(service):
    cases = list_inputs(service, "timestep-embedding")
    assert {64, 128, 256, 320} & {case["dim"] for case in cases}


def test_a_copy_is_printed_as_the_same_tensor(service):
    calls = [script([each.case]) for each in service.load("attention").bank.cases]
    assert any("\nK = Q\n" in call and call.count("K =") == 1 for call in calls)


@seeded
@given(
    st.integers(0, 99),
    st.sampled_from(["x", "positions"]),
    st.lists(layers, min_size=1, max_size=3),
)
def test_any_layers_give_an_accepted_case_that_replays_and_pastes(seed, key, stack):
    ROPE.draw(choices := Choices(Bias(Random(seed))))
    for index, layer in enumerate(stack):
        if not (found := steer([ROPE], choices, set_form(key, layer, index), Random(seed))):
            return
        drawn, choices = found
        positions, x = drawn.case.inputs["positions"].numpy(), drawn.case.inputs["x"].numpy()
        assert positions.min() >= 0 and positions.max() <= 2048 and np.abs(x).max() < 2000
        assert ROPE.draw(Choices.replaying(drawn.choices)) == drawn.case
        array = drawn.case.inputs[key]
        assert array.recipe["style"] in STYLES and layer.structure in array.recipe["structure"]
        assert torch.equal(eval(literal(array), vars(kit)), to_tensor(array))


@pytest.mark.parametrize(("name", "value"), [("S", 2000), ("D", 510), ("base", 777), ("base", 2.5)])
def test_other_inputs_give_way_to_a_number_that_is_aimed_at(name, value):
    ROPE.draw(start := Choices(Bias(Random(0))))
    drawn, _ = steer([ROPE], start, set_number(name, value), Random(0))
    assert drawn.case.inputs[name] == value and drawn.case.inputs["x"].size <= 4096
    assert steer([ROPE], start, set_number(name, 10**7), Random(0)) is None


SOLVE = """
title: Solve
statement: Solve a well-conditioned system by least squares, and divide by the length of `b`.
signature: solve(A, b)
sizes: {D: {min: 2, max: 6}}
arguments:
  A: {type: array, shape: [30, D]}
  b: {type: array, shape: [30]}
returns: A vector.
"""


def test_structure_that_an_author_never_allowed_for_fails_nobody(service, tmp_path):
    """The reference gives NaN for zeros in `b`, and an answer where `A` has no inverse."""
    (tmp_path / "solve.yaml").write_text(SOLVE)
    head = "import torch\ndef solve(A, b):\n    return "
    (tmp_path / "solve.py").write_text(f"{head}torch.linalg.pinv(A) @ b / b.norm()")
    for seed in range(2):
        with Grader(tmp_path, seed=seed, resident=True) as grader:
            assert grader.grade(
                f"{head}torch.inverse(A.T @ A) @ A.T @ b / b.norm()", "solve"
            ).passed
            assert len(grader.load("solve").bank.cases) > 220


STALE = """import torch
from torch import nn

class SwiGLUMLP(nn.Module):
    def __init__(self, d_model, d_ff):
        super().__init__()
        self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
        self.down_proj, self.kept = nn.Linear(d_ff, d_model), {}

    def forward(self, x):
        weight = self.gate_proj.weight
        KEEP
        gate = nn.functional.silu(x @ weight.T + self.gate_proj.bias)
        return self.down_proj(gate * self.up_proj(x))
"""


@pytest.mark.parametrize(
    ("line", "passes"),
    [
        ("pass", True),
        ("x = x if x.requires_grad else self.kept.setdefault(id(x), x.clone())", False),
        ("weight = weight if self.training else self.kept.setdefault(0, weight.clone())", False),
        ("x = x.reshape(self.kept.setdefault(0, x.shape))", False),
    ],
    ids=["nothing kept", "an input by its identity", "weights in evaluation mode", "a shape"],
)
def test_a_layer_is_called_again_after_its_inputs_and_weights_change(service, line, passes):
    assert service.grade(STALE.replace("KEEP", line), "mlp").passed == passes


TABLE = """
title: Table
statement: Every product of three indices, summed over the last.
signature: table(a, b, c)
arguments:
  a: &size {type: integer, min: 1, max: 1500}
  b: *size
  c: *size
returns: A matrix.
"""


def test_sizes_that_would_be_too_large_together_never_meet(service, tmp_path):
    (tmp_path / "table.yaml").write_text(TABLE)
    source = "import torch\ndef table(a, b, c):\n    return torch.ones(a, b, c).cumsum(0).sum(-1)"
    (tmp_path / "table.py").write_text(source)
    with Grader(tmp_path, resident=True) as grader:
        inputs = list_inputs(grader, "table")
        assert any(each["a"] == each["b"] == each["c"] == 12 for each in inputs)
        assert max(each["a"] * each["b"] * each["c"] for each in inputs) <= 2**17

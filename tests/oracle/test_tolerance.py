"""The derived allowance, and the comparison against it."""

import math

import msgspec
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.case import Case, Step
from harness.cases.values import Array
from harness.grading.compare import compare
from harness.oracle.process.tolerance import derive
from harness.protocol.messages import Outcome
from harness.sandbox.worker_client import OUTCOME
from harness.spec.model import Explicit
from harness.worker.run_case import run_case

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def case_of(*numbers, dtype="float32"):
    return Case((Step("f(x)", "show"),), {"x": Array.of(np.array(numbers), dtype)})


def expect(function, *numbers, tolerance="derived", **options):
    return derive(case_of(*numbers, **options), {"f": function}, tolerance, False)


def mark(reference, submitted, *numbers, **options):
    outcome = run_case(case_of(*numbers), {"f": submitted})
    return compare(expect(reference, *numbers, **options), outcome)


def test_the_allowance_follows_each_elements_own_error():
    (want,) = expect(lambda t: (t * 0.7).sin(), 1, 999, dtype="int64").wants
    assert want.target == pytest.approx([math.sin(0.7), math.sin(699.3)], abs=1e-12)
    assert want.allowance[0] < 5e-5 < 1e-3 < want.allowance[1]


def test_a_float32_reference_is_widened():
    (want,) = expect(lambda x: x.float() / torch.tensor(3, dtype=torch.float32), 1).wants
    assert (want.form.dtype, want.target[0]) == ("float32", 1 / 3)
    assert torch.get_default_dtype() == torch.float32


@pytest.mark.parametrize(
    ("function", "tied", "clear"),
    [(lambda x: x.argmax(), (2, 2), (2, 2.01)), (lambda x: x.round().long(), (2.5,), (2.49,))],
)
def test_a_discrete_result_at_a_tie_is_flagged(function, tied, clear):
    assert expect(function, *tied).tie
    assert not expect(function, *clear).tie


def test_either_side_of_a_hidden_tie_passes():
    def side(sign):
        return lambda x: (
            torch.where(sign * (x[0] - x[1]) > 0, 10.0, 20.0) if sign else x[0] * 0 + 10
        )

    assert mark(side(1), side(0), 2, 2).passed


@pytest.mark.parametrize(
    ("tolerance", "submitted", "passes"),
    [
        ("derived", torch.zeros_like, False),
        ("derived", lambda x: x * 1.0001, False),
        ("derived", lambda x: x * 1.000001, True),
        ("relative", torch.zeros_like, False),
        ("relative", lambda x: x * 1.000001, True),
        ("exact", lambda x: x * 1.000001, False),
        (Explicit(rtol=0.1), lambda x: x * 1.09, True),
        (Explicit(rtol=0.1), lambda x: x * 1.11, False),
    ],
)
def test_the_kinds_of_tolerance_on_a_tiny_result(tolerance, submitted, passes):
    assert mark(torch.clone, submitted, 1e-9, tolerance=tolerance).passed == passes


@pytest.mark.parametrize("power", range(-24, 31, 6))
def test_no_allowance_nears_the_result_whatever_the_size_of_the_inputs(power):
    numbers = [10.0**power * n for n in (1, 2, 3)]
    for function in (lambda x: x / x.sum(), lambda x: x * 1e-6, lambda x: x.log() + 100):
        (want,) = expect(function, *numbers).wants
        assert want.allowance.max() < 1e-3 * np.abs(want.target).max()


def test_each_tensor_of_a_tuple_has_a_scale_of_its_own():
    assert not mark(lambda x: (x * 1e6, x * 1e-6), lambda x: (x * 1e6, x * 0), 1).passed


@pytest.mark.parametrize(
    ("function", "size"), [(lambda x: x * x * 1e-9, 1), (torch.clone, 1e15), (torch.abs, 1e6)]
)
def test_a_gradient_of_zeros_or_of_twice_the_size_fails(function, size):
    steps = [("x.requires_grad_()", "input"), ("f(x)", "show", True)]
    steps += [("gradients(result, {'x': x})", "gradients")]
    case = Case(tuple(Step(*step) for step in steps), case_of(size, 2 * size).inputs)
    expected = derive(case, {"f": function}, "derived", False)
    for factor in (0, 1, 2):

        def scaled(x, factor=factor):
            return function(x.detach() + factor * (x - x.detach()))

        assert compare(expected, run_case(case, {"f": scaled})).passed == (factor == 1)


@pytest.mark.parametrize(
    ("wanted", "others"),
    [
        (np.ones(3), [np.zeros(3), np.ones(7), np.ones(3, np.float32), torch.ones(3).double()]),
        (np.arange(3), [np.arange(1, 4), [0, 1, 2]]),
        (np.float32(2), [np.float32(3)]),
        (np.int64(2), [np.int64(3)]),
        (b"ab", [b"ac", "ab", "b'ab'"]),
        ({1, (2, "a")}, [{1}, {1, (2, "b")}, [1, (2, "a")]]),
        (2**80, [2**80 + 1]),
        (range(3), [range(4)]),
        (torch.float32, [torch.float64]),
    ],
)
def test_every_part_of_a_result_is_compared(wanted, others):
    assert mark(lambda x: (0.5, wanted), lambda x: (0.5, wanted), 1).passed
    for other in others:
        assert not mark(lambda x: (0.5, wanted), lambda x, other=other: (0.5, other), 1).passed


@seeded
@given(*[st.sampled_from([0.0, 1.0, -1e30, math.inf, -math.inf, math.nan])] * 2)
def test_nan_and_infinity_match_only_themselves(wanted, got):
    result = mark(lambda x: torch.tensor([wanted]), lambda x: torch.tensor([got]), 1)
    assert result.passed == (repr(wanted) == repr(got))


TREES = st.recursive(
    st.one_of(
        st.booleans(),
        st.integers(2, 9),
        st.text("ab", max_size=2),
        st.just(0.5),
        st.binary(max_size=1),
    ),
    lambda tree: (
        st.lists(tree, max_size=3)
        | st.lists(tree, max_size=3).map(tuple)
        | st.dictionaries(st.sampled_from("kl"), tree)
    ),
    max_leaves=4,
)


@seeded
@given(TREES, TREES)
def test_python_results_pass_exactly_when_they_are_equal(wanted, got):
    assert mark(lambda x: wanted, lambda x: wanted, 1).passed
    assert mark(lambda x: wanted, lambda x: got, 1).passed == (wanted == got)


@pytest.mark.parametrize(
    ("wanted", "got", "passes"), [(2.0, 2, True), (2, 2.0, False), (1, True, False)]
)
def test_an_int_serves_for_a_float_but_not_the_reverse(wanted, got, passes):
    assert mark(lambda x: wanted, lambda x: got, 1).passed == passes


@pytest.mark.parametrize(
    ("spoil", "kind"),
    [
        (lambda x: {"b": [x, 1], "a": 2 * x}, "pass"),
        (lambda x: {"a": x, "b": [2 * x, 1]}, "values"),
        (lambda x: {"a": 2 * x, "b": [x, True]}, "type"),
        (lambda x: {"a": 2 * x, "b": (x, 1)}, "type"),
        (lambda x: {"a": 2 * x, "b": [x.numpy(), 1]}, "type"),
        (lambda x: {"a": 2 * x, "b": [x.to("meta"), 1]}, "type"),
        (lambda x: {"a": 2 * x, "b": [x.double(), 1]}, "dtype"),
        (lambda x: {"a": 2 * x, "b": [x[None], 1]}, "shape"),
        (lambda x: {"a": 2 * x, "b": [x]}, "shape"),
        (lambda x: {"a": 2 * x}, "shape"),
    ],
)
def test_each_part_of_a_nested_result_is_compared(spoil, kind):
    assert mark(lambda x: {"a": 2 * x, "b": [x, 1]}, spoil, 1, 2).kind == kind


@seeded
@given(st.data())
def test_a_damaged_reply_is_refused_or_judged_but_never_breaks_the_judge(data):
    expected = expect(lambda x: (x, 3), 1, 2)
    content = bytearray(msgspec.msgpack.encode(run_case(case_of(1, 2), {"f": lambda x: (x, 3)})))
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    try:
        outcome = OUTCOME.decode(content)
    except (msgspec.DecodeError, UnicodeError):
        outcome = Outcome()
    if compare(expected, outcome).passed:
        tensor, three = outcome.values[0].items
        assert three == 3
        assert tensor.numpy() == pytest.approx([1, 2], abs=1e-4)

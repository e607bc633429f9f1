"""How cases are drawn, and how they are written as Python."""

import importlib
import sys
from contextlib import closing

import numpy as np
import pytest
import torch
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from harness import kit
from harness.cases.choices import Choices, Rejected
from harness.cases.fill import STYLES, fill
from harness.cases.sampling import Sampler
from harness.cases.script import literal
from harness.cases.strategy import GroupStrategy
from harness.cases.values import Array, to_python
from harness.catalogue import Catalogue
from harness.errors import ProblemError
from harness.oracle.client import Oracle
from harness.worker.tensors import to_tensor

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
FLAGSHIP = Catalogue().load("timestep-embedding")
EVERY_KIND = """
title: Every kind
statement: All of them.
signature: f(x, n, axis, rate, flag, mode, pair, words, size, twice, own, bias=None)
returns: Nothing.
sizes: {S: {min: 2, max: 30}}
arguments:
  x: {type: array, shape: [..., S], min: -2, max: 3}
  n: {type: integer, min: S, max: 3 * S, multiple_of: 2}
  axis: {type: integer, min: -x.ndim, max: x.ndim - 1}
  rate: {type: float, min: 1e-6, max: 1}
  flag: {type: boolean}
  mode: {type: choice, values: [no, on, 3]}
  pair: {type: tuple, items: [{type: boolean}, {type: number, min: 0, max: 1}]}
  words: {type: list, of: {type: string, alphabet: ab, length: [1, 3]}, length: [0, 2]}
  size: {type: either, options: [{type: computed, value: S}, {type: computed, value: "(S, n)"}]}
  twice: {type: computed, value: x * x ** 0 + x}
  own: {type: custom, strategy: "own.py:numbers"}
  bias: {type: array, shape: [S], optional: true}
constraints: [n != 2 * S]
"""
OWN = "from hypothesis import strategies as st\ndef numbers(S): return st.integers(S, 10**6)"


@pytest.fixture
def drawn(service):
    def draw(problem, seed=0):
        with closing(Oracle(service.launcher, problem)) as oracle:
            return [each.case for each in Sampler(problem, seed, oracle.draw).draw_first()]

    return draw


def load(folder, text):
    (folder / "made-up.yaml").write_text(text)
    (folder / "made-up.py").write_text("def f(*arguments): pass")
    (folder / "own.py").write_text(OWN)
    return Catalogue([folder]).load("made-up")


def test_every_kind_of_input_keeps_its_declaration(drawn, tmp_path):
    cases = [
        {k: to_python(v) for k, v in c.inputs.items()} for c in drawn(load(tmp_path, EVERY_KIND))
    ]
    assert len(cases) >= 200
    for c in cases:
        x, size, n = c["x"], c["S"], c["n"]
        assert x.shape[-1] == size and x.min() >= -2 and x.max() <= 3
        assert size <= n <= 3 * size and n % 2 == 0 and n != 2 * size
        assert -x.ndim <= c["axis"] < x.ndim
        assert type(c["rate"]) is float and 1e-6 <= c["rate"] <= 1
        assert type(c["pair"]) is tuple and all(set(word) <= {"a", "b"} for word in c["words"])
        assert c["size"] in (size, (size, n)) and c["own"] >= size
        assert np.array_equal(c["twice"], 2 * x)
    assert {c["mode"] for c in cases} == {"no", "on", 3}
    assert {c["x"].ndim for c in cases} == {1, 2, 3}
    assert {c["bias"] is None for c in cases} == {True, False}
    assert {1e-6, 1.0} <= {c["rate"] for c in cases}


def test_a_seed_fixes_the_cases_whatever_has_been_imported(drawn, tmp_path, monkeypatch):
    problem = load(tmp_path, EVERY_KIND)
    before = drawn(problem)
    (tmp_path / "unrelated.py").write_text(f"NUMBERS = {list(range(101, 9000, 7))}")
    monkeypatch.syspath_prepend(tmp_path)
    importlib.import_module("unrelated")
    assert drawn(problem) == before != drawn(problem, seed=1)
    del sys.modules["unrelated"]


@pytest.mark.parametrize("seed", range(5))
def test_every_boundary_is_among_the_cases(drawn, seed):
    inputs = [case.inputs for case in drawn(FLAGSHIP, seed)]
    for name, ends in {"B": {1, 64}, "dim": {2, 512}, "max_period": {2, 10**6}}.items():
        assert ends <= {each[name] for each in inputs}
    arrays = [each["timesteps"] for each in inputs]
    assert {0, 1000} <= {number for array in arrays for number in array.flat().tolist()}
    assert len({(array.dtype, array.strided) for array in arrays}) == 4


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("n != 2 * S", "n < 0", "none of 500 tries meets `n < 0`"),
        ("S: {min: 2,", "S: {min: n,", "depend on each other"),
        ("[..., S]", "[S * 1e3]", "not an integer"),
        ("[..., S]", "[S * 10**9]", "within the size limit"),
        ("value: x * x ** 0 + x", "value: x.tofile('canary')", "may not use `.tofile`"),
        ("own.py:numbers", "own.py:absent", "own.py:absent fails: KeyError"),
        ("value: x * x ** 0 + x", "value: 9 ** 9 ** 9", "fails"),
    ],
)
def test_inputs_that_cannot_be_drawn_are_the_problems_fault(drawn, tmp_path, old, new, words):
    with pytest.raises(ProblemError, match=r"made-up\.yaml:\d+") as caught:
        drawn(load(tmp_path, EVERY_KIND.replace(old, new)))
    assert words in str(caught.value)


@seeded
@given(st.data())
def test_any_choices_give_an_accepted_case_or_are_rejected(data):
    choices = Choices(lambda top: data.draw(st.integers(0, top)))
    try:
        case = GroupStrategy(FLAGSHIP, "odd width", None).draw(choices)
    except Rejected:
        reject()
    assert case.inputs["dim"] % 2 == 1


def test_arrays_are_dense():
    assert len(np.unique(fill((20, 20), "float32", seed=1, style="dense"))) == 400


@seeded
@given(
    shape=st.lists(st.integers(1, 7), max_size=3).map(tuple),
    dtype=st.sampled_from(["float32", "bfloat16", "float16", "float64", "int64", "int8", "bool"]),
    recipe=st.fixed_dictionaries({"seed": st.integers(0, 99), "style": st.sampled_from(STYLES)}),
    bounds=st.sampled_from([{}, {"low": 0, "high": 100}, {"low": -1, "high": 1e-3}]),
    strided=st.booleans(),
)
def test_a_printed_tensor_is_exactly_the_input(shape, dtype, recipe, bounds, strided):
    numbers = fill(shape, dtype, **recipe, **bounds)
    array = Array.of(numbers, dtype, recipe=recipe | bounds, strided=strided)
    pasted, given_ = eval(literal(array), vars(kit)), to_tensor(array)
    assert (pasted.dtype, pasted.stride()) == (given_.dtype, given_.stride())
    assert torch.equal(pasted, given_)
    assert pasted.is_contiguous() != array.strided

"""The hooks around a submission's conditions change nothing that it computes."""

import ast

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.protocol.conditions import BOUNDARY, FALSE, FEW, TRUE, Pair, Reading, Site, Tally
from harness.worker.instrumenting import CLOSE, OPERAND, add_hooks
from harness.worker.readings import read
from harness.worker.stores import find_stores

FORMS = [
    "({} < {})", "({} == {} >= {})", "({} and {})", "({} or {} or {})", "(not {})", "({} & {})",
    "({} if {} else {})", "({} // size)", "({} % 16)", "min({}, {})", "max({}, {}, key=abs)",
    "len(items[{}:size])", "table.get({}, 3)", "all(x > {} for x in items if x != {})",
    "len(range({}, 40, size))", "({} in table)", "note({})", "(lambda: {} > 2)()",
]  # fmt: skip
expressions = st.recursive(
    st.integers(-2, 20).map(str),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner, inner),
    max_leaves=12,
)


def evaluate(tree):
    effects = []
    scope = {
        "items": [3, 0, 7],
        "table": {1: 5},
        "size": 9,
        "note": lambda x: effects.append(x) or x,
    }
    scope |= dict.fromkeys((OPERAND, CLOSE), lambda site, value: value)
    exec(compile(tree, "<test>", "exec"), scope)
    return repr(scope["result"]), effects


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(expressions)
def test_hooked_code_gives_the_same_value_with_the_same_effects(expression):
    plain, hooked = (ast.parse(f"result = {expression}") for _ in range(2))
    add_hooks(hooked, "<test>", [])
    assert evaluate(hooked) == evaluate(plain)


X = torch.tensor([1.0, 5.0, 9.0])


@pytest.mark.parametrize(
    ("kind", "operands", "value", "ways", "pair"),
    [
        ("test", [3, 320], False, FALSE, Pair(3, 320, True)),
        ("test", [X, 6], X > 6, FALSE | TRUE, Pair(5, 6)),
        ("test", [torch, X, X + 20], X > X + 20, FALSE, Pair(1, 21)),
        ("test", [300, {64, 320}], False, FALSE, Pair(300, 320, True)),
        ("test", [(1, 2, 3), (1, 5, 6)], False, FALSE, Pair(2, 5, True, 1)),
        ("test", ["a", "b"], False, FALSE, None),
        ("test", [float("nan"), 1], False, FALSE, None),
        ("test", [], 7, TRUE, Pair(7, 0, True)),
        ("predicate", [], X.all(), TRUE, None),
        ("lookup", [{320: 1}], 300, FALSE, Pair(300, 320, True)),
        ("bound", [torch, X], 50, FALSE, Pair(9, 50)),
        ("predicate", [torch, X, X.flip(0)], False, FALSE, Pair(1, 9)),
        ("limit", [torch.ones(2, 40)], -32, TRUE, Pair(40, 32, True)),
        ("divisor", [X], 100, FALSE, Pair(9, 100)),
        ("cast", [torch.tensor([3, -300])], X.byte(), TRUE, Pair(300, 255)),
        ("cast", [torch, 40], torch.arange(40, dtype=torch.float16), FALSE, Pair(39, 2048)),
        ("cast", [X.numpy()], X.numpy().astype("int8"), FALSE, Pair(9, 127)),
        ("cast", [X], X.half(), 0, None),
        ("cast", [X > 2], X.byte(), 0, None),
    ],
)
def test_a_reading_has_the_ways_taken_and_the_nearest_pair(kind, operands, value, ways, pair):
    assert read(kind, operands, value) == (ways, pair)


def test_a_condition_is_explored_once_it_goes_both_ways_and_meets_its_constant():
    tally = Tally(Site("", 0, 1, "test"))

    def add(*sizes):
        for size in sizes:
            ways = TRUE if size > 100 else FALSE
            tally.add(Reading(Site("", 0, 1, "test"), ways, Pair(size, 100, True)))
        return tally.list_unexplored()

    assert add(*range(FEW)) == [TRUE]
    assert add(*range(200, 200 + FEW)) == [BOUNDARY]
    assert add(100) == []


@pytest.mark.parametrize(
    ("call", "kinds"),
    [
        ("torch.maximum(x, y)", ["bound"]),
        ("x.clamp(0, 1)", ["bound", "bound"]),
        ("np.clip(x, 0, 1)", ["bound", "bound"]),
        ("x.half()", ["cast"]),
        ("x.to(torch.uint8)", ["cast"]),
        ("np.arange(n, dtype=np.int16)", ["cast"]),
        ("x.to(torch.float32)", []),
    ],
)
def test_a_call_has_one_site_for_each_limit_that_it_sets(call, kinds):
    add_hooks(ast.parse(call), "<test>", sites := [])
    assert [site.kind for site in sites] == kinds


STORES = """
table = {}
def function(x, seen={}):
    global last
    local = {}
    local[x] = x.size = 1
    table[x] = 1  # kept
    seen.update(x)  # kept
    last, y = 1, 2  # kept
    return 1 + table.setdefault(x, 1)  # kept
class Layer:
    def __init__(self):
        self.mask = None
    def forward(self, x):
        self.mask = x  # kept by the object
"""


@pytest.mark.parametrize(("in_objects", "mark"), [(True, "# kept"), (False, "# kept\n")])
def test_a_store_is_a_statement_whose_effect_outlives_the_call(in_objects, mark):
    found = [each.lineno for each in find_stores(ast.parse(STORES), in_objects=in_objects)]
    assert found == [n for n, line in enumerate(STORES.splitlines(True), 1) if mark in line]

"""The expressions of a spec: bounds, shapes and constraints."""

import ast
import functools
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np
import simpleeval

from harness.cases.values import Value, to_python
from harness.internals.cpython import parse_python
from harness.spec.domains import MAX_ELEMENTS, NUMPY_FUNCTIONS, PYTHON_FUNCTIONS
from harness.spec.model import Domain
from harness.spec.signature import names_in


class BadInputs(Exception):
    """The spec asks for something that cannot be worked out."""


def _bounded(maker: Callable[..., Any]) -> Callable[..., Any]:
    def make(*args: int) -> Any:
        if len(range(*args)) > MAX_ELEMENTS:
            raise ValueError(f"over the limit of {MAX_ELEMENTS:,} elements")
        return maker(*args)

    return make


FUNCTIONS = (
    {function.__name__: function for function in PYTHON_FUNCTIONS}
    | {name: getattr(np, name) for name in NUMPY_FUNCTIONS}
    | {"range": _bounded(range), "arange": _bounded(np.arange)}
)


# Expressions run in the grader's own process, and an array has methods such as `tofile`.
ATTRIBUTES = frozenset(
    """
    T mT all any argmax argmin argsort astype clip copy cumprod cumsum diagonal dot dtype flatten
    item max mean min ndim nonzero prod ravel repeat reshape round shape size squeeze std sum
    swapaxes take tolist trace transpose var
    bit_count bit_length is_integer get items keys values count endswith
    find index isalpha isdigit isspace join lower replace split startswith strip upper
    """.split()  # noqa: SIM905
)


def _on_arrays_too(guarded: Callable[..., Any], plain: Callable[..., Any]) -> Callable[..., Any]:
    """simpleeval's guards against huge results are written for Python's numbers and lists."""
    return lambda a, b: (plain if np.ndarray in (type(a), type(b)) else guarded)(a, b)


ARITHMETIC = {ast.Add: operator.add, ast.Mult: operator.mul, ast.Pow: operator.pow}
OPERATORS = simpleeval.DEFAULT_OPERATORS | {ast.MatMult: operator.matmul}
OPERATORS |= {kind: _on_arrays_too(OPERATORS[kind], plain) for kind, plain in ARITHMETIC.items()}


class Inputs(ABC):
    """One case's inputs, over which expressions are evaluated."""

    domains: dict[str, Domain]

    @abstractmethod
    def value(self, name: str) -> Value: ...

    def evaluate(self, expression: Any) -> Any:
        """The value of an expression. A number is returned as it is."""
        if not isinstance(expression, str):
            return expression
        if expression in self.domains:
            return to_python(self.value(expression))
        used = (name for name in names_in(expression) if name in self.domains)
        names = {name: self.evaluate(name) for name in used}
        evaluator = simpleeval.EvalWithCompoundTypes(OPERATORS, dict(FUNCTIONS), names)
        try:
            return evaluator.eval(expression, _parse(expression))
        except Exception as error:
            raise BadInputs(f"`{expression}` fails: {error}") from None

    def holds(self, condition: str) -> bool:
        return bool(np.all(self.evaluate(condition)))


@functools.cache
def _parse(expression: str) -> ast.stmt:
    tree = parse_python(expression.strip())
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr not in ATTRIBUTES:
            raise ValueError(f"an expression may not use `.{node.attr}`")
    return tree.body[0]

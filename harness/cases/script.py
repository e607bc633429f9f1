"""A case written as Python that a learner can paste."""

import ast
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.values import Array, Code, Dict, Exact, List, Opaque, Tuple, Value, map_arrays
from harness.internals.cpython import parse_expression, parse_python
from harness.spec.domains import NUMPY_FUNCTIONS

MAX_PRINTED = 96  # elements; a larger array is rebuilt from its recipe
INLINE_WIDTH = 48
IMPORTS = {
    "math": "import math",
    "make_dataclass": "from dataclasses import make_dataclass",
    "np": "import numpy as np",
    "F": "import torch.nn.functional as F",
    "nn": "from torch import nn",
}
KIT = ("gradients", "linears", "load_weights", "sample", "scale_weights", "strided")


def script(cases: Sequence[Case], last_step: int | None = None, device: str = "cpu") -> str:
    """The cases in order, the last one cut after `last_step`. It assumes only `torch`."""
    lines = [line for case in cases[:-1] for line in _lines(case, None, device)]
    text = "\n".join([*lines, *_lines(cases[-1], last_step, device)])
    names = {node.id for node in _names(parse_python(text))}
    imports = [line for name, line in IMPORTS.items() if name in names]
    if last_step is not None and any(s.role == "by" for s in cases[-1].steps[last_step:][:1]):
        imports += (f"from numpy import {name}" for name in NUMPY_FUNCTIONS if name in names)
    if helpers := [name for name in KIT if name in names]:
        imports.append(f"from harness.kit import {', '.join(helpers)}")
    return "\n".join([*imports, text])


def literal(value: Value, device: str = "cpu") -> str:
    match value:
        case Array():
            return _array(value, device)
        case Tuple(items=[only]):
            return f"({literal(only, device)},)"
        case Tuple() | List():
            inside = ", ".join(literal(item, device) for item in value.items)
            return f"({inside})" if isinstance(value, Tuple) else f"[{inside}]"
        case Dict(items, record=name) if name:
            fields = ", ".join(
                f"{key[1:-1]}={literal(item, device)}" for key, item in items.items()
            )
            return f"make_dataclass({name!r}, [{', '.join(items)}])({fields})"
        case Dict():
            pairs = (f"{key}: {literal(item, device)}" for key, item in value.items.items())
            return "{" + ", ".join(pairs) + "}"
        case Code():
            return value.source
        case Exact():
            return value.text
        case Opaque():
            return f"<{value.what}>"
        case float() if not math.isfinite(value):
            return f"float('{value}')"
    return repr(value)


def _array(array: Array, device: str) -> str:
    maker, usual = ("np.array", "float64") if array.ndarray else ("torch.tensor", "float32")
    if array.recipe and not 0 < array.size <= MAX_PRINTED:
        recipe = array.recipe | ({"numpy": True} if array.ndarray else {})
        options = ", ".join(f"{key}={value!r}" for key, value in recipe.items())
        text = f"sample({array.shape}, {array.dtype!r}, {options})"
    else:
        is_usual = array.dtype in (usual, "int64", "bool")
        dtype = "" if is_usual else f", dtype={maker.partition('.')[0]}.{array.dtype}"
        text = f"{maker}({_nested(array.numpy())}{dtype})"
    text += "" if device == "cpu" or array.ndarray else f".to({device!r})"
    return f"strided({text})" if array.strided else text


def _nested(numbers: Any) -> str:
    if numbers.ndim:
        return f"[{', '.join(map(_nested, numbers))}]"
    # NumPy prints the fewest digits that give the same float32 back.
    return str(numbers) if math.isfinite(numbers) else literal(float(numbers))


def _lines(case: Case, last_step: int | None, device: str) -> list[str]:
    steps = case.steps[: None if last_step is None else last_step + 1]
    steps = tuple(step for at, step in enumerate(steps) if step.role != "by" or at == last_step)
    codes = [f"result = {s.code}" if s.kept and s is not steps[-1] else s.code for s in steps]
    tree = parse_python("\n".join(codes))
    uses = Counter(node.id for node in _names(tree))
    values: dict[str, Value] = {"seed": case.seed, "device": device, **case.inputs}
    if case.numpy:
        values = {k: map_arrays(v, lambda a: replace(a, ndarray=True)) for k, v in values.items()}
    built = {step.code.partition(" = ")[0] for step in steps if step.role == "input"}
    texts = {
        name: literal(v, device) for name, v in values.items() if uses[name] and name not in built
    }
    # A tensor is written inside the call only if no later line needs it.
    lone_call = len(steps) == 1 and not isinstance(getattr(tree.body[0], "value", 0), ast.ListComp)
    rebound = {node.id for node in _names(tree) if isinstance(node.ctx, ast.Store)}
    rebound |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    inline = {
        name: text
        for name, text in texts.items()
        if name not in rebound
        and len(text) <= INLINE_WIDTH
        and (not isinstance(values[name], Array | List | Dict) or (lone_call and uses[name] == 1))
    }
    body = ast.unparse(_Inline(inline).visit(tree))
    return [*(f"{name} = {text}" for name, text in texts.items() if name not in inline), body]


def _names(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


class _Inline(ast.NodeTransformer):
    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return parse_expression(self.texts[node.id]) if node.id in self.texts else node

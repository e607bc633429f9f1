"""Says what a case's step found missing, when it raised outside the learner's own lines."""

import ast
from contextlib import suppress
from typing import Any

import torch

from harness.internals.cpython import parse_python


def find_missing_attribute(code: str, scope: dict[str, Any]) -> str:
    """Such as "`W_q` has no `bias`", for a step that uses `model.W_q.bias`. Else nothing."""
    nodes = [node for node in ast.walk(parse_python(code)) if isinstance(node, ast.Attribute)]
    used = {node.value for node in nodes}
    for node in sorted(nodes, key=lambda node: (node.end_lineno, node.end_col_offset)):
        if any(isinstance(part, ast.Call) for part in ast.walk(node)):  # it could act again
            continue
        with suppress(Exception):
            holder = eval(source := ast.unparse(node.value), scope)
            is_none = node in used and getattr(holder, node.attr, None) is None
            if holder is not None and (is_none or not hasattr(holder, node.attr)):
                return f"`{_name_layer(holder, scope) or source}` has no `{node.attr}`"[:200]
    return ""


def _name_layer(layer: Any, scope: dict[str, Any]) -> str | None:
    """Its name in the model, since a step may reach it through a loop's variable."""
    model = scope.get("model")
    layers = model.named_modules() if isinstance(model, torch.nn.Module) else ()
    return next((name for name, each in layers if each is layer), None)

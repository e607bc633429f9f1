"""Says what a case's step found missing, when it raised outside the learner's own lines."""

import ast
import traceback
from contextlib import suppress
from typing import Any

import torch

from harness.internals.cpython import name_instruction, parse_python


def find_missing(error: BaseException, code: str, scope: dict[str, Any]) -> str:
    """What the step `code` looked for in vain, if that can be told."""
    if isinstance(error, NameError):
        return f"Your code does not define `{error.name}`"[:200]
    if isinstance(error, AttributeError):
        return _find_missing_attribute(code, scope)
    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    match name_instruction(frame.f_code, frame.f_lasti), parse_python(code).body[0]:
        case "UNPACK_SEQUENCE", ast.Assign([ast.Tuple(names)], ast.Call() as call):
            return f"`{ast.unparse(call)[:200]}` does not return {len(names)} values"
    return ""


def _find_missing_attribute(code: str, scope: dict[str, Any]) -> str:
    """Such as "`W_q` has no `bias`", for a step that uses `model.W_q.bias`."""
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

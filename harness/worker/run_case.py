"""Runs one case. Submissions, references and known mistakes all go through here."""

import ast
import functools
import math
import random
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import is_dataclass
from types import CodeType
from typing import Any

import numpy as np
import torch
from msgspec.structs import replace

from harness import kit
from harness.cases.case import Case, find_bare_expressions
from harness.cases.values import Array, Code, Dict, Value, to_python
from harness.devices import Device
from harness.internals.cpython import parse_python
from harness.protocol.messages import Outcome
from harness.worker.step_errors import find_missing
from harness.worker.tensors import Packer, to_ndarray, to_tensor
from harness.worker.tracebacks import STEP_FILE, to_run_error

NOTE = "__note__"  # takes each bare expression inside a loop
LACKS = (AttributeError, NameError, TypeError, ValueError)  # a step may have missed something
NUMBERS = (int, float, bool)
CHANGEABLE = (torch.Tensor, np.ndarray, list, tuple, dict, set)
SCOPE = {name: getattr(kit, name) for name in kit.__all__}
SCOPE |= {"torch": torch, "nn": torch.nn, "F": torch.nn.functional, "math": math, "np": np}
TORCH_DEVICES = {device: torch.device(device) for device in Device}


def run_case(
    case: Case,
    entry: dict[str, Any],
    device: Device = Device.CPU,
    *,
    tensor: Callable[[Array], Any] | None = None,
    within: AbstractContextManager[Any] | None = None,
    packer: Packer | None = None,
    watch_inputs: bool = True,
) -> Outcome:
    """`tensor` makes each input array. The steps run inside `within`."""
    seed(case.seed, device)
    if not torch.is_grad_enabled():
        torch.set_grad_enabled(True)
    tensor = tensor or (to_ndarray if case.numpy else functools.partial(to_tensor, device=device))
    inputs = {
        name: value if type(value) in NUMBERS else to_python(value, tensor)
        for name, value in case.inputs.items()
        if not isinstance(value, Code)
    }
    scope = {**SCOPE, "seed": case.seed, "device": TORCH_DEVICES[device], **inputs, **entry}
    packer = packer or Packer(case.room, case.opaque)
    values: list[Value] = []
    inner: list[tuple[str, Value]] = []
    counts: dict[str, int] = {}

    def note(code: str, result: Any) -> None:
        counts[code] = counts.get(code, 0) + 1
        if result is not None:
            inner.append((repr(f"{code}, time {counts[code]}"), packer.pack(result)))

    scope[NOTE] = note
    before: dict[str, tuple[Any, Value]] | None = None if watch_inputs else {}
    try:
        with within or nullcontext():
            for step in case.steps:
                if before is None and step.role != "input":
                    before = _snapshot(case, scope, device)
                result = None if step.role == "by" else eval(_compile_step(step.code), scope)
                if step.role in ("input", "do"):
                    values.append(None)
                else:
                    values.append(Dict(dict(inner), loop=True) if inner else packer.pack(result))
                inner.clear()
                if step.kept:
                    scope["result"] = result
                if device is not Device.CPU:
                    _move_models(scope, device)
    except BaseException as error:
        run_error = to_run_error(error)
        if isinstance(error, LACKS) and not run_error.frames:
            code = case.steps[min(len(values), len(case.steps) - 1)].code
            run_error = replace(run_error, missing=find_missing(error, code, scope))
        return Outcome(values, run_error)
    changed = [name for name, (live, was) in (before or {}).items() if _pack(live) != was]
    return Outcome(values, changed=changed)


def seed(number: int, device: Device = Device.CPU) -> None:
    random.seed(number)
    np.random.seed(number)
    if device.is_gpu:
        torch.manual_seed(number)
    else:  # the call above visits every backend, and is ten times slower
        torch.default_generator.manual_seed(number)


@functools.cache
def _compile_step(code: str) -> CodeType:
    with suppress(SyntaxError):  # it is a statement
        return compile(code, STEP_FILE, "eval")
    for node in find_bare_expressions(tree := parse_python(code)):
        arguments = [ast.Constant(ast.unparse(node)), node.value]
        node.value = ast.Call(ast.Name(NOTE, ast.Load()), arguments, [])
        ast.fix_missing_locations(node)
    return compile(tree, STEP_FILE, "exec")


def _snapshot(case: Case, scope: dict[str, Any], device: str) -> dict[str, tuple[Any, Value]]:
    return {
        name: (live, _as_given(value, device, case.numpy) or _pack(live))
        for name, value in case.inputs.items()
        if type(live := scope.get(name)) not in NUMBERS and name not in case.changes
        if isinstance(live, CHANGEABLE) or is_dataclass(live)
    }


def _as_given(value: Value, device: str, numpy: bool) -> Array | None:
    """What packing a fresh input would give, without the cost."""
    if isinstance(value, Array) and device == "cpu":
        return Array(value.dtype, value.shape, value.data, ndarray=numpy)
    return None


def _pack(value: Any) -> Value:
    return Packer(2**22).pack(value)


def _move_models(scope: dict[str, Any], device: str) -> None:
    """Do what a user would after building a model: move it, or a plain class's parts."""
    for name in ("model", *(k for k, v in scope.items() if isinstance(v, torch.nn.Module))):
        holder = scope.get(name)
        if holder is None or id(holder) in scope.setdefault("__moved__", set()):
            continue
        scope["__moved__"].add(id(holder))
        if isinstance(holder, torch.nn.Module):
            holder.to(device)
            continue
        for key, part in list(getattr(holder, "__dict__", {}).items()):
            if isinstance(part, torch.nn.Module):
                part.to(device)
            elif isinstance(part, torch.Tensor) and part.device.type != device:
                setattr(holder, key, part.detach().to(device).requires_grad_(part.requires_grad))

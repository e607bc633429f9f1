"""Finds a submission's earlier parts, and puts stubs in their place that call the staff's."""

import gc
import importlib.util
import inspect
import operator
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeGuard

from torch import nn

from harness.protocol.messages import Part
from harness.submission.model import Submission
from harness.worker.host import HOST
from harness.worker.parts.peer import Peer
from harness.worker.parts.salvage import Salvager
from harness.worker.tracebacks import is_library

Scope = dict[str, Any]
STAFFS = "_staffs_instance"
# What the staff's code may do with an object of the submission's, besides use its attributes.
OPERATORS: dict[str, Callable[..., Any]] = {
    "len": len,
    "iter": iter,
    "next": next,
    "bool": bool,
    "float": float,
    **{
        name: getattr(operator, name)
        for name in "call getitem setitem neg add sub mul truediv pow matmul".split()  # noqa: SIM905
    },
}


def find_parts(parts: Sequence[Part], main: Scope) -> Scope:
    """The submission's own definitions, in whichever of its modules they are."""
    scopes = _list_own_scopes(main)
    return {part.name: s[part.name] for part in parts for s in scopes[::-1] if part.name in s}


class Stubs:
    def __init__(self, parts: Sequence[Part]) -> None:
        """Call this before the submission loads, since that may import a part that it lacks."""
        self.parts = parts
        self.peer = Peer(HOST.relay, {**OPERATORS, "getattr": getattr, "setattr": setattr})
        for name in {part.module for part in parts}:
            if not importlib.util.find_spec(name):
                module = sys.modules[name] = ModuleType(name)
                vars(module).update(
                    {each.name: self._make(each) for each in parts if each.module == name}
                )

    def salvage(self, submission: Submission, root: Path, files: dict[str, list[str]]) -> None:
        """These files will import whatever is wrong with them, and define the named parts."""
        for path, names in files.items():
            stubs = {part.name: self._make(part) for part in self.parts if part.name in names}
            sys.meta_path.insert(0, Salvager(submission, root, path, stubs))

    def install(self, main: Scope) -> None:
        """A definition is changed in place, which reaches its aliases and its subclasses too."""
        scopes = _list_own_scopes(main)
        for part in self.parts:
            stub = self._make(part)
            for scope in scopes:
                own = scope.get(part.name)
                if _is_own_function(own) and part.kind == "function" and not own.__closure__:
                    own.__code__, own.__kwdefaults__ = _redirect.__code__, {"_stub": stub}
                elif _is_own_class(own) and part.kind != "function":
                    for name, member in self._make_members(part).items():
                        setattr(own, name, member)
                else:
                    scope[part.name] = stub

    def call(self, operation: str, /, *args: Any, **kwargs: Any) -> Any:
        with HOST.lock:
            return self.peer.call(operation, *args, **kwargs)

    def _make(self, part: Part) -> Any:
        if part.kind == "function":
            return partial(self.call, part.name)
        return type(part.name, (nn.Module,) * (part.kind == "module"), self._make_members(part))

    def _make_members(self, part: Part) -> Scope:
        if part.kind == "autograd":
            return {"apply": staticmethod(partial(self.call, part.name))}

        def construct(instance: Any, /, *args: Any, **kwargs: Any) -> None:
            staffs, layers = self.call(part.name, *args, **kwargs)
            _copy_layers(instance, layers)
            vars(instance)[STAFFS] = staffs

        def make_method(name: str) -> Callable[..., Any]:
            def method(instance: Any, /, *args: Any, **kwargs: Any) -> Any:
                state, training = {}, getattr(instance, "training", True)
                if isinstance(instance, nn.Module):
                    state = dict(instance.named_parameters()) | dict(instance.named_buffers())
                staffs = vars(instance)[STAFFS]
                return self.call(f"{part.name}.{name}", staffs, state, training, *args, **kwargs)

            return method

        return {"__init__": construct} | {name: make_method(name) for name in part.methods}


def _redirect(*args: Any, _stub: Any, **kwargs: Any) -> Any:
    return _stub(*args, **kwargs)


def _copy_layers(model: Any, layers: list[Any]) -> None:
    """Gives it the layers and weights of the staff's, so that it trains as theirs does."""
    for name, kind, settings, parameters, buffers in layers:
        cls: Any = getattr(nn, kind, nn.Module)
        layer = cls.__new__(cls) if name else model
        nn.Module.__init__(layer)
        vars(layer).update(settings)
        for key, parameter in parameters.items():
            layer.register_parameter(key, parameter)
        for key, buffer in buffers.items():
            layer.register_buffer(key, buffer)
        if kind and not hasattr(layer, "bias"):
            layer.register_parameter("bias", None)
        if name:
            parent, _, last = name.rpartition(".")
            model.get_submodule(parent).add_module(last, layer)


def _list_own_scopes(main: Scope) -> list[Scope]:
    """Each of its modules' globals, and then its functions by name: live ones are in no module."""
    functions = list(filter(_is_own_function, gc.get_objects()))
    by_name = {each.__qualname__: each for each in functions}
    scopes = [main, *(each.__globals__ for each in functions), by_name]
    return list({id(scope): scope for scope in scopes}.values())


def _is_own_function(thing: Any) -> TypeGuard[FunctionType]:
    return type(thing) is FunctionType and not is_library(thing.__code__.co_filename)


def _is_own_class(thing: Any) -> bool:
    members = vars(thing).values() if inspect.isclass(thing) else ()
    return any(_is_own_function(getattr(each, "__func__", each)) for each in members)

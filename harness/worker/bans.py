"""Banned built-ins, which are watched from inside the worker."""

import builtins
import fnmatch
import functools
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from types import FrameType, ModuleType
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from harness.cases.case import Case
from harness.internals.cpython import get_frame, is_being_imported, name_instruction
from harness.internals.torch import is_operator, list_forwarding_files, list_private_namespaces
from harness.protocol.messages import RunError
from harness.worker.tracebacks import is_library, select_own_frames

NAMESPACES: dict[str, Any] = {
    "torch": torch,
    "Tensor": torch.Tensor,
    "F": torch.nn.functional,
    "nn": torch.nn,
    "nn.init": torch.nn.init,
    "nn.utils": torch.nn.utils,
    "torch.special": torch.special,
    "torch.linalg": torch.linalg,
    "torch.autograd": torch.autograd,
} | list_private_namespaces()

# Code that passes a call on for the submission: a guard, `Module.__call__`, or one built-in that
# is written with another, as `F.softmin` is with `softmax`.
GO_BETWEENS = (__file__, *list_forwarding_files())
# Watching every torch call slows a case by half. So it is done for a worker's first cases, which
# are small, then for one case in so many, and for all of them once a ban has been broken.
WATCH_FIRST, WATCH_EVERY = 8, 16


class Forbidden(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not hide it."""


class Bans:
    """Replaces banned built-ins with guards. Made first, so a submission's aliases get those."""

    def __init__(self, names: list[str]) -> None:
        self.active: tuple[str, ...] = ()
        self.broken: RunError | None = None
        self.has_broken = False
        self.cases = 0
        self.dotted = [name for name in names if "." in name]
        self.guarded: set[tuple[str, str]] = set()
        self.modules_seen = 0
        if plain := [name for name in names if "." not in name]:
            self._guard_plain(plain)
        if self.dotted:
            self.guard_imported()
            self._watch_imports()

    @contextmanager
    def enforced(self, case: Case) -> Iterator[None]:
        self.has_broken |= bool(self.broken)
        self.active, self.broken = case.forbids, None
        self.cases += 1
        due = self.has_broken or self.cases <= WATCH_FIRST or self.cases % WATCH_EVERY == 0
        watched = due and any("." not in ban for ban in case.forbids)
        try:
            with _Watch(self) if watched else nullcontext():
                yield
        finally:
            self.active = ()

    def check(self, ban: str, label: str, caller: FrameType) -> None:
        if ban not in self.active:
            return
        through = ""
        while caller.f_code.co_filename.startswith(GO_BETWEENS) and caller.f_back:
            if caller.f_code.co_filename == torch.nn.functional.__file__:
                through = f" through F.{caller.f_code.co_name}"
            caller = caller.f_back
        if not is_library(caller.f_code.co_filename):
            self.record(message := f"calls {label}{through}, which this problem forbids", caller)
            raise Forbidden(message)

    def record(self, message: str, frame: FrameType | None) -> None:
        """Keeps the case's first breach."""
        if self.broken:
            return
        stack = traceback.StackSummary.extract(traceback.walk_stack(frame), lookup_lines=False)
        stack.reverse()
        frames = select_own_frames(stack)
        self.broken = RunError("forbidden", message, frames=frames)

    def _guard_plain(self, bans: list[str]) -> None:
        for prefix, namespace in NAMESPACES.items():
            names = _spellings(prefix)
            for ban in bans:
                pattern = _plain(ban)
                for spelling in fnmatch.filter(names, pattern) if "*" in ban else [pattern]:
                    for name in names.get(spelling, []):
                        self._guard(namespace, name, f"{prefix}.{name}", ban)
        for ban in bans:  # operators are made on first use, so they cannot be listed
            for name in (ban, f"_{ban}") if "*" not in ban else ():
                if hasattr(torch.ops.aten, name):
                    self._guard(torch.ops.aten, name, f"torch.ops.aten.{name}", ban)

    def guard_imported(self) -> None:
        """Dotted bans take hold as their modules are imported. A package covers its modules."""
        self.modules_seen = len(sys.modules)
        for ban in self.dotted:
            path = ban.removesuffix(".*")
            parent, _, last = path.rpartition(".")
            targets: dict[str, str | None] = {parent: last} if parent in sys.modules else {}
            if path in sys.modules:
                inside = [name for name in sys.modules if f"{name}.".startswith(f"{path}.")]
                targets = {name: None for name in inside if "._" not in name.removeprefix(path)}
            for where, only in targets.items():
                module = sys.modules[where]
                if is_being_imported(module) or (ban, where) in self.guarded:
                    continue
                self.guarded.add((ban, where))
                for name, value in list(vars(module).items()):
                    # Not what the module merely imports, such as `Tensor`.
                    own = str(getattr(value, "__module__", path)).startswith(path)
                    if name == only or (only is None and own and not name.startswith("_")):
                        self._guard(module, name, f"{where}.{name}", ban)

    def _watch_imports(self) -> None:
        real = builtins.__import__

        def watching(*args: Any, **kwargs: Any) -> ModuleType:
            module = real(*args, **kwargs)
            fresh = len(sys.modules) != self.modules_seen
            if fresh and not is_library(get_frame(1).f_code.co_filename):
                self.guard_imported()
            return module

        builtins.__import__ = watching

    def _guard(self, holder: Any, name: str, label: str, ban: str) -> None:
        original = getattr(holder, name)
        if inspect.isclass(original):
            # Only a layer or an optimiser counts as a call; `numpy.ndarray` is just a type.
            if not inspect.isfunction(original.__init__) or original.__module__ == "typing":
                return
            # `forward` too, since a layer may have been built before any case began.
            for method in ("__init__", "forward"):
                if hasattr(original, method):
                    self._guard(original, method, label, ban)
            return
        if not callable(original) or isinstance(original, ModuleType):
            return

        guard = _make_guard(original, functools.partial(self.check, ban, label))
        # It can be imported from the module that defines it, too.
        home = sys.modules.get(getattr(original, "__module__", None) or "")
        for place in (holder, *([home] if vars(home or self).get(name) is original else [])):
            with suppress(TypeError, AttributeError):
                setattr(place, name, guard)


def _make_guard(original: Callable[..., Any], check: Callable[[FrameType], None]) -> Any:
    if isinstance(original, np.ufunc) or is_operator(original):
        return _Proxy(original, check)

    @functools.wraps(original)
    def guard(*args: Any, **kwargs: Any) -> Any:
        check(get_frame(1))
        return original(*args, **kwargs)

    return guard


class _Proxy:
    """For callables that have callable attributes, such as `np.add.reduce`."""

    def __init__(self, original: Any, check: Callable[[FrameType], None]) -> None:
        self._original, self._check = original, check

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self._check(get_frame(1))
        return self._original(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        part = getattr(self._original, name)
        own = callable(part) and not is_library(get_frame(1).f_code.co_filename)
        return _Proxy(part, self._check) if own else part


def _plain(name: str) -> str:
    """`log_softmax`, `log_softmax_` and `LogSoftmax` are one built-in."""
    return name.replace("_", "").lower()


@functools.cache
def _spellings(prefix: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in dir(NAMESPACES[prefix]):
        if not name.startswith("__"):
            found.setdefault(_plain(name), []).append(name)
    return found


def prepare() -> None:
    for prefix in NAMESPACES:
        _spellings(prefix)


@functools.cache
def _find_ban(name: str, bans: tuple[str, ...]) -> str | None:
    plain = (ban for ban in bans if "." not in ban and not name.startswith("__"))
    # Such as `softmax.int`, an operator's overload, or `special_softmax`.
    spelling = _plain(name.partition(".")[0].removeprefix("special_").removeprefix("linalg_"))
    return next((ban for ban in plain if fnmatch.fnmatch(spelling, _plain(ban))), None)


class _Watch(TorchFunctionMode):
    """Sees each call into torch's compiled code, by whatever private name it was reached."""

    def __init__(self, bans: Bans) -> None:
        super().__init__()
        self.bans = bans

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if ban := _find_ban(name := getattr(func, "__name__", ""), self.bans.active):
            caller = get_frame(1)
            # `a @ b` arrives as `matmul`, but a ban on a function leaves its operator alone.
            if "CALL" in name_instruction(caller.f_code, caller.f_lasti):
                self.bans.check(ban, f"torch's {name}", caller)
        while getattr(func, "__globals__", None) is globals():  # torch has looked up a guard
            func = func.__wrapped__
        return func(*args, **(kwargs or {}))

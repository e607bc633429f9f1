"""Pickles a live function or class, with all that it uses, for a worker."""

import dis
import functools
import importlib
import inspect
import io
import marshal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import BuiltinFunctionType, CodeType, FunctionType, MethodDescriptorType, ModuleType
from typing import Any

import cloudpickle

from harness.errors import UsageError
from harness.internals.torch import remove_compilers
from harness.internals.triton import reduce_kernel
from harness.places import list_library_folders
from harness.protocol.rebuilding import identity, with_cache

MAX_BYTES = 2**26
CACHED = type(functools.cache(len))
LIBRARIES = tuple(list_library_folders())


def pack(answers: dict[str, Callable[..., Any]]) -> tuple[bytes, list[str]]:
    """The pickle, and the file or cell that each `<live N>` in a traceback stands for."""
    with _own_modules_by_value():
        try:
            return _dump(answers)
        except Exception as error:
            name = next(
                (name for name, each in answers.items() if _fails(each)), next(iter(answers))
            )
            culprit, why = _blame(name, answers[name], error, set())
    raise UsageError(
        f"`{culprit}` cannot be sent to the grader's worker: {why}. Make it inside `{name}` or do "
        "without it, or save your work and run `harness grade` on the file."
    )


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.files: list[str] = []

    def reducer_override(self, thing: Any) -> Any:
        if (plain := remove_compilers(thing)) is not thing:
            return identity, (plain,)
        if reduced := reduce_kernel(thing):
            return reduced
        if isinstance(thing, CodeType):  # cloudpickle would drop the name of its file
            return marshal.loads, (marshal.dumps(self._relabel(thing)),)
        if isinstance(thing, CACHED) and _is_own(sys.modules.get(thing.__module__)):
            return with_cache, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, ModuleType) and type(thing) is not ModuleType:  # such as torch.ops
            return importlib.import_module, (thing.__name__,)
        if isinstance(thing, BuiltinFunctionType | MethodDescriptorType):
            return _reduce_to_public_name(thing)
        return super().reducer_override(thing)

    def _relabel(self, code: CodeType) -> CodeType:
        """Name the learner's files `<live N>`. Bans would take `<string>` for a library's."""
        if code.co_filename.startswith(LIBRARIES):
            return code
        if code.co_filename not in self.files:
            self.files.append(code.co_filename)
        return code.replace(
            co_filename=f"<live {self.files.index(code.co_filename)}>",
            co_consts=tuple(self._relabel(c) if inspect.iscode(c) else c for c in code.co_consts),
        )


class _Bounded(io.BytesIO):
    def write(self, content: Any) -> int:
        if self.tell() + memoryview(content).nbytes > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES // 2**20} MB")
        return super().write(content)


def _dump(thing: object) -> tuple[bytes, list[str]]:
    pickler = _Pickler(file := _Bounded())
    pickler.dump(thing)
    return file.getvalue(), pickler.files


def _fails(thing: object) -> bool:
    with suppress(Exception):
        return not _dump(thing)
    return True


def _reduce_to_public_name(builtin: BuiltinFunctionType | MethodDescriptorType) -> Any:
    """Pickle a torch function by the public name that bans guard, not by its private one."""
    if torch := sys.modules.get("torch"):
        if getattr(torch.Tensor, builtin.__name__, None) is builtin:
            return getattr, (torch.Tensor, builtin.__name__)
        for space in (torch, torch.nn.functional, torch.special, torch.linalg):
            if name := next((n for n, value in vars(space).items() if value is builtin), None):
                return getattr, (space, name)
    return NotImplemented


def _is_own(module: object) -> bool:
    names = getattr(module, "__dict__", {})
    file = getattr(names.get("__spec__"), "origin", None) or ""
    imported = file.endswith(".py") and not file.startswith(LIBRARIES)
    return imported or names.get("__name__") == "__main__"


@contextmanager
def _own_modules_by_value() -> Iterator[None]:
    """A worker cannot import the learner's own modules, so their contents travel too."""
    registered = cloudpickle.list_registry_pickle_by_value()
    with ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            if name not in registered and _is_own(module) and module.__name__ == name:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield


def _blame(name: str, thing: object, error: Exception, seen: set[int]) -> tuple[str, Exception]:
    """The innermost named thing that will not pickle."""
    seen.add(id(thing))
    parts = [(inner, part) for inner, part in _list_parts(thing) if id(part) not in seen]
    # Plain values first: a helper that calls back into `thing` fails only because it does.
    for inner, part in sorted(parts, key=lambda named: callable(named[1])):
        try:
            _dump(part)
        except Exception as cause:
            return _blame(inner, part, cause, seen)
    return name, error


def _list_parts(thing: object) -> Iterator[tuple[str, object]]:
    thing = remove_compilers(thing)
    if isinstance(thing, FunctionType):
        used = dict.fromkeys(_list_globals(thing.__code__))
        yield from ((name, thing.__globals__[name]) for name in used if name in thing.__globals__)
        yield from inspect.getclosurevars(thing).nonlocals.items()
    elif inspect.isclass(thing) or inspect.ismodule(thing):
        yield from ((f"{thing.__name__}.{k}", v) for k, v in vars(thing).items())
    elif wrapped := getattr(thing, "__wrapped__", None):
        yield from _list_parts(wrapped)


def _list_globals(code: CodeType) -> Iterator[str]:
    yield from (i.argval for i in dis.get_instructions(code) if i.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _list_globals(constant)

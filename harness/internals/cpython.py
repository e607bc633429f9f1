"""What the harness needs of CPython beyond its documented interface."""

import ast
import importlib
import opcode
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any, cast

get_frame = sys._getframe
_parser_lock = threading.RLock()


def parse_python(source: str | bytes, file: str = "<unknown>", mode: str = "exec") -> ast.Module:
    """`ast.parse`, without warnings. In Python 3.11 it fails if two threads run it at once."""
    with _parser_lock, warnings.catch_warnings(action="ignore"):
        return cast(ast.Module, ast.parse(source, file, mode))


def parse_expression(source: str) -> ast.expr:
    return cast(ast.Expression, parse_python(source.lstrip(), mode="eval")).body


def name_instruction(code: CodeType, offset: int) -> str:
    """Such as `CALL` or `RAISE_VARARGS`."""
    instructions = code.co_code
    while (name := opcode.opname[instructions[offset]]) == "CACHE":  # it pads the one before it
        offset -= 2
    return name


def is_import_machinery(code: CodeType) -> bool:
    return code.co_filename.startswith("<frozen importlib")


def is_being_imported(module: ModuleType) -> bool:
    return bool(getattr(getattr(module, "__spec__", None), "_initializing", False))


def wrap_imports(wrapper: Callable[[str, Callable[[], Any]], Any]) -> None:
    """From now on, `wrapper(name, load)` loads each new module, by whatever form of import."""
    bootstrap: Any = importlib.import_module("importlib._bootstrap")
    load = bootstrap._find_and_load
    bootstrap._find_and_load = lambda name, *rest: wrapper(name, lambda: load(name, *rest))


def register_source(file: str, source: str) -> None:
    """Let `inspect` and tracebacks find the text of code that is in no file."""
    import linecache

    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)


@contextmanager
def tracing_array_memory() -> Iterator[None]:
    """Has `tracemalloc` trace only what is reported to it, as NumPy reports its arrays' data.

    The memory of Python's own objects depends on free lists, and so on all that ran before. So
    the allocators, which starting it replaces, are put back at once.
    """
    import ctypes
    import tracemalloc

    tracemalloc.stop()
    allocators = [(ctypes.c_void_p * 5)() for _ in range(3)]  # a `PyMemAllocatorEx` for each domain
    for domain, allocator in enumerate(allocators):
        ctypes.pythonapi.PyMem_GetAllocator(domain, allocator)
    tracemalloc.start()
    for domain, allocator in enumerate(allocators):
        ctypes.pythonapi.PyMem_SetAllocator(domain, allocator)
    tracemalloc.clear_traces()
    try:
        yield
    finally:
        tracemalloc.stop()

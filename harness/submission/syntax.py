"""Parses a submission's code, in the same way for the host and for the worker."""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from harness.internals.cpython import parse_python

# A file of the learner's cannot take the place of these.
PRELOADED = {"torch", "numpy", "harness", *sys.stdlib_module_names}
# Finds the names that code defines when it does not parse.
DEFINITION = re.compile(r"^[ \t]*(?:def|class)[ \t]+(\w+)", re.MULTILINE)
PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# `INLINE("code")` stands for that code. It lets one line of a file hold many statements, as the
# line `%run other.ipynb` does, without moving the lines below it.
INLINE = "__inline__"


class Import(NamedTuple):
    parts: tuple[str, ...]  # of the module's name, and then perhaps of something in it
    level: int = 0  # the leading dots of a relative import


def parse(source: str | bytes) -> ast.Module | None:
    """The syntax tree, or None if the source does not parse. The worker will say why."""
    with suppress(*PARSE_ERRORS):
        return parse_or_raise(source, "<unknown>")
    return None


def parse_or_raise(source: str | bytes, file: str) -> ast.Module:
    try:
        tree = parse_python(source, file)
    except (RecursionError, MemoryError):  # the parser's own stack is full
        raise SyntaxError("the code is nested too deeply") from None
    if INLINE in (source if isinstance(source, str) else source.decode("latin-1")):
        for node in ast.walk(tree):
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [part for statement in block for part in _inline(statement, file)]
    return tree


def list_imports(source: str | bytes) -> Iterator[Import]:
    """Each module that the source may import."""
    for node in ast.walk(parse(source) or ast.Pass()):
        match node:
            case ast.Import():
                yield from (Import(tuple(alias.name.split("."))) for alias in node.names)
            case ast.ImportFrom():
                start = node.module.split(".") if node.module else []
                yield from (Import((*start, alias.name), node.level) for alias in node.names)
            case ast.Call(
                ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name)), *_],
            ) if all(part.isidentifier() for part in name.lstrip(".").split(".")):
                yield Import(tuple(name.lstrip(".").split(".")), len(name) - len(name.lstrip(".")))


def find_module(module: str, neighbours: dict[str, bytes]) -> bytes:
    """The source of a module beside the submission. It is empty for any other module."""
    path = module.replace(".", "/")
    return neighbours.get(f"{path}.py") or neighbours.get(f"{path}/__init__.py") or b""


def _inline(statement: ast.stmt, file: str) -> list[ast.stmt]:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name), [ast.Constant(str(code))])) if name == INLINE:
            try:
                tree = parse_or_raise(code, file)
            except SyntaxError as error:
                error.lineno = statement.lineno
                raise
            for node in ast.walk(tree):
                ast.copy_location(node, statement)
            return tree.body or [ast.copy_location(ast.Pass(), statement)]
    return [statement]

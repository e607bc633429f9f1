"""An entry's signature, read from its text."""

import ast
import functools
import re

from msgspec import Struct

from harness.internals.cpython import parse_python

MODULE = re.compile(r"(\w+(?:\.\w+)*):")


class Signature(Struct, frozen=True):
    name: str
    parameters: list[str]
    defaults: dict[str, str]  # as source, since a default may be `nn.SiLU`
    text: str  # as it follows `def`
    module: str = ""  # in which a project defines it, if the spec says

    def list_module_paths(self) -> list[str]:
        stem = self.module.replace(".", "/")
        return [f"{stem}.py", f"{stem}/__init__.py"] if stem else []

    def match_module(self, path: str) -> str | None:
        """The end of this path, if it is that of the entry's module."""
        return next(
            (end for end in self.list_module_paths() if f"/{path}".endswith(f"/{end}")), None
        )

    def match_file_name(self, path: str) -> bool:
        """Whether it may be the entry's module, handed in without its folders."""
        return bool(self.module) and f"/{path}".endswith(f"/{self.module.rpartition('.')[2]}.py")


def parse_signatures(texts: str | list[str]) -> list[Signature]:
    return list(map(parse_signature, [texts] if isinstance(texts, str) else texts))


@functools.cache
def parse_signature(text: str) -> Signature:
    """Raises SyntaxError unless the text reads `name(a, b=1)` or `package.module:name(a)`."""
    module = MODULE.match(text := text.strip())
    text = text[module.end() :].lstrip() if module else text
    function = parse_python(f"def {text}: pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    args = function.args
    if args.vararg or args.kwarg or args.kwonlyargs or args.posonlyargs:
        raise SyntaxError("`*` and `/` are not supported; name every argument")
    names = [arg.arg for arg in args.args]
    defaults = zip(reversed(names), map(ast.unparse, reversed(args.defaults)), strict=False)
    return Signature(function.name, names, dict(defaults), text, module[1] if module else "")


@functools.cache
def names_in(code: str) -> list[str]:
    """The names that some Python mentions, in reading order."""
    names = [node for node in ast.walk(parse_python(code.strip())) if isinstance(node, ast.Name)]
    names.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in names))


def list_assigned(code: str) -> set[str]:
    """The names that some Python binds, by assignment or in a loop."""
    nodes = ast.walk(parse_python(code.strip()))
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


@functools.cache
def list_shown(step: str) -> list[str]:
    """The names that a step shows, if that is all it does: `x`, or `Q, R`."""
    match parse_python(step).body:
        case [ast.Expr(ast.Name(name))]:
            return [name]
        case [ast.Expr(ast.Tuple(parts))] if all(isinstance(part, ast.Name) for part in parts):
            return list(map(ast.unparse, parts))
    return []


def split_steps(code: str) -> list[str]:
    """Each top-level statement, laid out as a case has it."""
    return list(map(ast.unparse, parse_python(code.strip()).body))

"""The entry's signature, read from its text."""

import ast
import functools
from dataclasses import dataclass

from harness.internals.cpython import parse_python


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: list[str]
    defaults: dict[str, str]  # as source, since a default may be `nn.SiLU`


@functools.cache
def parse_signature(text: str) -> Signature:
    """Raises SyntaxError unless the text reads `name(a, b=1)`."""
    function = parse_python(f"def {text.strip()}: pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    args = function.args
    if args.vararg or args.kwarg or args.kwonlyargs or args.posonlyargs:
        raise SyntaxError("`*` and `/` are not supported; name every argument")
    names = [arg.arg for arg in args.args]
    defaults = zip(reversed(names), map(ast.unparse, reversed(args.defaults)), strict=False)
    return Signature(function.name, names, dict(defaults))


@functools.cache
def names_in(code: str) -> list[str]:
    """The names that some Python mentions, in reading order."""
    names = [node for node in ast.walk(parse_python(code.strip())) if isinstance(node, ast.Name)]
    names.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in names))

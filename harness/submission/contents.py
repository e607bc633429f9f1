"""The names that a file defines, and the problems that it is marked for."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from harness.submission.model import Submission
from harness.submission.syntax import DEFINITION, find_module, parse

# A starter's first line, which says which problem and variant the file answers.
MARKER = re.compile(r"^# harness problem: *(\S+)", re.MULTILINE)


@dataclass(frozen=True)
class Contents:
    names: list[str]  # bound at the top level
    definitions: list[str]  # the functions and classes among them
    markers: list[str]
    variables: set[str] = field(default_factory=set)  # the names that are only ever assigned to
    live: bool = False  # one object, from a cell whose markers may belong to other answers


def scan_contents(submission: Submission) -> Contents:
    bindings: list[tuple[str, bool]] = []
    definitions: list[str] = []
    markers: list[str] = []
    for source in submission.sources:
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        markers += MARKER.findall(text)
        if tree := parse(source):
            bindings += _find_bindings(tree, submission.neighbours)
            defined = (n for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef))
            definitions += (node.name for node in defined)
        else:  # so that its syntax error is reported against the right problem
            bindings += ((name, False) for name in DEFINITION.findall(text))
    names = list(dict(bindings))
    variables = set(names) - {name for name, assigned in bindings if not assigned}
    return Contents(names, list(dict.fromkeys(definitions)), markers, variables)


def _find_bindings(tree: ast.Module, neighbours: dict[str, bytes]) -> Iterator[tuple[str, bool]]:
    """Each name bound at the top level, in order, and whether by an assignment."""
    pending: list[ast.AST] = [*reversed(tree.body)]
    starred: set[str] = set()
    while pending:
        match node := pending.pop():
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name, False
            # Not `relu = nn.ReLU()`, which is more often a helper than an answer.
            case ast.Assign(targets, value) if not _is_layer(value):
                yield from ((target.id, True) for target in targets if isinstance(target, ast.Name))
            case ast.ImportFrom(module=str(module)):
                # Importing `relu` from torch is no answer; from one's own file, it is.
                source = find_module(module, neighbours)
                for alias in node.names if source else []:
                    if alias.name != "*":
                        yield alias.asname or alias.name, False
                    elif module not in starred:
                        starred.add(module)
                        pending += reversed(getattr(parse(source), "body", []))
            case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
                pass
            case ast.If() | ast.Try() | ast.ExceptHandler() | ast.With():
                pending += reversed(list(ast.iter_child_nodes(node)))


def _is_layer(value: ast.expr) -> bool:
    match value:
        case ast.Call(func=ast.Attribute(attr=name)):
            return name[:1].isupper()
    return False

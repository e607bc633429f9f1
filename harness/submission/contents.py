"""The names that a file defines, and the problems that it is marked for."""

import ast
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from harness.submission.model import Submission
from harness.submission.syntax import DEFINITION, parse
from harness.submission.tree import INIT, list_ancestors

# A starter's first line, which says which problem and variant the file answers.
MARKER = re.compile(r"^# harness problem: *(\S+)", re.MULTILINE)
Binding = tuple[str, Literal["defined", "assigned", "imported"]]


class Contents(Struct, frozen=True):
    names: list[str]  # bound at the top level
    definitions: list[str]  # the functions and classes among them
    markers: list[str]
    variables: set[str] = set()  # the names that are only ever assigned to
    live: bool = False  # one object, from a cell whose markers may belong to other answers
    imported: set[str] = set()  # those that only come from its other files


def scan_contents(submission: Submission) -> Contents:
    bindings: list[Binding] = []
    definitions: list[str] = []
    markers: list[str] = []
    for source in submission.sources:
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        markers += MARKER.findall(text)
        if tree := parse(source):
            bindings += _find_bindings(tree, submission.main, submission, set())
            defined = (n for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef))
            definitions += (node.name for node in defined)
        else:  # so that its syntax error is reported against the right problem
            bindings += ((name, "defined") for name in DEFINITION.findall(text))
    names = list(dict(bindings))
    variables, imported = (
        set(names) - {name for name, how in bindings if how != only}
        for only in ("assigned", "imported")
    )
    return Contents(names, list(dict.fromkeys(definitions)), markers, variables, imported=imported)


def _find_bindings(
    tree: ast.Module, path: str, submission: Submission, starred: set[str]
) -> Iterator[Binding]:
    """Each name bound at the top level, in order, and how."""
    pending: list[ast.AST] = [*reversed(tree.body)]
    while pending:
        match node := pending.pop():
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name, "defined"
            # Not `relu = nn.ReLU()`, which is more often a helper than an answer.
            case ast.Assign(targets, value) if not _is_layer(value):
                yield from ((each.id, "assigned") for each in targets if isinstance(each, ast.Name))
            # Importing `relu` from torch is no answer; from one's own file, it is.
            case ast.ImportFrom() if source := find_source(node, path, submission):
                for alias in node.names:
                    if alias.asname not in (None, alias.name):  # this file gives it that name
                        yield str(alias.asname), "defined"
                    elif alias.name != "*":
                        yield alias.name, "imported"
                    elif source not in starred and (inner := parse(submission.files[source])):
                        starred.add(source)
                        found = _find_bindings(inner, source, submission, starred)
                        yield from ((name, "imported") for name, _ in found)
            case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
                pass
            case ast.If() | ast.Try() | ast.ExceptHandler() | ast.With():
                pending += reversed(list(ast.iter_child_nodes(node)))


def find_source(node: ast.ImportFrom, importer: str, submission: Submission) -> str | None:
    """The submission's own file that a `from` names, if it names one."""
    roots = [*submission.roots, *submission.far_roots]
    roots = list_ancestors(importer)[node.level - 1 : node.level] if node.level else roots
    stem = (node.module or "").replace(".", "/")
    paths = (root + end for root in roots for end in (f"{stem}.py", f"{stem}/{INIT}"))
    return next((path for path in paths if path in submission.files), None)


def _is_layer(value: ast.expr) -> bool:
    match value:
        case ast.Call(func=ast.Attribute(attr=name)):
            return name[:1].isupper()
    return False

"""Which problems a submission answers, going by the names that it defines."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.runner.messages import Submission
from harness.runner.reading import parse
from harness.spec.problem import Summary

# A starter's first line, which tells variants and problems with one entry name apart.
MARKER = re.compile(r"^# harness problem: *(\S+)", re.MULTILINE)
DEFINITION = re.compile(r"^[ \t]*(?:def|class)[ \t]+(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Contents:
    names: list[str]  # bound at the top level
    definitions: list[str]  # the functions and classes among them
    markers: list[str]


def contents_of(submission: Submission) -> Contents:
    sources = [*submission.cells.values()] if submission.source is None else [submission.source]
    names: list[str] = []
    definitions: list[str] = []
    markers: list[str] = []
    for source in sources:
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        markers += MARKER.findall(text)
        if tree := parse(source):
            names += _bound(tree, submission.neighbours)
            definitions += (
                n.name for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef)
            )
        else:  # so that its syntax error is reported against the right problem
            names += DEFINITION.findall(text)
    return Contents(list(dict.fromkeys(names)), list(dict.fromkeys(definitions)), markers)


def problems_in(contents: Contents, summaries: list[Summary]) -> list[str]:
    """Where problems share an entry name: the marked one, else a course's, else the original."""
    marked = {marker.partition("@")[0]: marker for marker in contents.markers}
    ranked = sorted(summaries, key=lambda s: (s.id not in marked, s.bundled, bool(s.extends)))
    by_entry = {summary.entry: summary.id for summary in reversed(ranked)}
    found = [by_entry[name] for name in contents.names if name in by_entry]
    unknown = [marker for base, marker in marked.items() if base not in {s.id for s in summaries}]
    return unknown or [marked.get(base, base) for base in found] or list(marked.values())


def _bound(node: ast.AST, neighbours: dict[str, bytes], depth: int = 0) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.FunctionDef() | ast.ClassDef():
                yield child.name
            # Not `relu = nn.ReLU()`, which is more often a helper than an answer.
            case ast.Assign(targets=targets, value=value) if not _is_layer(value):
                yield from (target.id for target in targets if isinstance(target, ast.Name))
            case ast.ImportFrom(module=str(module)):
                # Importing `relu` from torch is no answer; from one's own file, it is.
                path = module.replace(".", "/")
                source = neighbours.get(f"{path}.py") or neighbours.get(f"{path}/__init__.py")
                for alias in child.names if source else []:
                    if alias.name != "*":
                        yield alias.asname or alias.name
                    elif depth < 3 and (tree := parse(source or b"")):
                        yield from _bound(tree, neighbours, depth + 1)
            case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
                pass
            case ast.If() | ast.Try() | ast.ExceptHandler() | ast.With():
                yield from _bound(child, neighbours, depth)


def _is_layer(value: ast.expr) -> bool:
    match value:
        case ast.Call(func=ast.Attribute(attr=name)):
            return name[:1].isupper()
    return False

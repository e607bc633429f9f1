"""Which problems a submission answers, going by the names that it defines."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from harness.runner.messages import Submission
from harness.runner.reading import MOST_SOURCE_BYTES
from harness.runner.syntax import find_module, parse
from harness.spec.catalogue import Catalogue
from harness.spec.problem import Summary

# A starter's first line, which says which problem and variant the file answers.
MARKER = re.compile(r"^# harness problem: *(\S+)", re.MULTILINE)
DEFINITION = re.compile(r"^[ \t]*(?:def|class)[ \t]+(\w+)", re.MULTILINE)
# For a spec that is not valid YAML.
SIGNATURE = re.compile(r"^signature\b[\s:>|'\"-]*(?:def |class )?(\w+) *\(", re.MULTILINE)
EXTENDS = re.compile(r"^extends\b[ :'\"]*([\w-]+)", re.MULTILINE)


@dataclass(frozen=True)
class Contents:
    names: list[str]  # bound at the top level
    definitions: list[str]  # the functions and classes among them
    markers: list[str]
    variables: set[str] = field(default_factory=set)  # the names that are only ever assigned to
    live: bool = False  # one object, from a cell whose markers may belong to other answers


def contents_of(submission: Submission) -> Contents:
    sources = [*submission.cells.values()] if submission.source is None else [submission.source]
    bindings: list[tuple[str, bool]] = []
    definitions: list[str] = []
    markers: list[str] = []
    for source in sources:
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        markers += MARKER.findall(text)
        if tree := parse(source):
            bindings += _find_bindings(tree, submission.neighbours)
            definitions += (
                n.name for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef)
            )
        else:  # so that its syntax error is reported against the right problem
            bindings += ((name, False) for name in DEFINITION.findall(text))
    names = list(dict(bindings))
    variables = set(names) - {name for name, assigned in bindings if not assigned}
    live = submission.pickled is not None
    return Contents(names, list(dict.fromkeys(definitions)), markers, variables, live)


def find_problems(contents: Contents, catalogue: Catalogue) -> list[str]:
    """Like `problems_in`, but with faulty problems too: loading one then reports its fault."""
    summaries = catalogue.survey.problems
    faulty = [
        Summary(name, "", "", "", [], 0, [], entry, None, bundled=False)
        for name in catalogue.survey.broken
        for entry in _guess_entries(name, catalogue)
    ]
    return problems_in(contents, [*faulty, *summaries])


def problems_in(contents: Contents, summaries: list[Summary]) -> list[str]:
    """The marked problems or, without a marker, those whose entries are defined.

    Where problems share an entry name: the marked one, else a course's, else the original.
    """
    marked = {marker.partition("@")[0]: marker for marker in contents.markers}
    if marked and not contents.live:
        return list(marked.values())
    ranked = sorted(summaries, key=lambda s: (s.id not in marked, s.bundled, bool(s.extends)))
    by_entry = {summary.entry: summary.id for summary in reversed(ranked)}
    found = dict.fromkeys(by_entry[name] for name in contents.names if name in by_entry)
    unknown = [marker for base, marker in marked.items() if base not in {s.id for s in summaries}]
    return unknown or [marked.get(base, base) for base in found] or list(marked.values())


def _guess_entries(name: str, catalogue: Catalogue) -> set[str]:
    """The names that a faulty spec's entry may have, going by its text."""
    entries = {summary.id: summary.entry for summary in catalogue.survey.problems}
    guesses, seen = {name.replace("-", "_")}, set()
    while name in catalogue.files and name not in entries and name not in seen:
        seen.add(name)
        text = ""
        with suppress(OSError), catalogue.files[name].open("rb") as file:
            text = file.read(MOST_SOURCE_BYTES).decode(errors="replace")
        if signature := SIGNATURE.search(text):
            return {signature[1]}
        guesses.update(re.findall(r"\b(\w+)\(", text))
        name = parent[1] if (parent := EXTENDS.search(text)) else ""
    return {entries[name]} if name in entries else guesses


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

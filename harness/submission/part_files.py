"""Finds the files that hold a submission's earlier parts, or that ought to. Nothing runs here."""

import ast
from collections.abc import Iterator

from harness.spec.signature import Signature
from harness.submission.contents import find_source
from harness.submission.model import Submission
from harness.submission.syntax import DEFINITION, parse
from harness.submission.tree import list_ancestors


def find_homes(submission: Submission, entry: Signature, module: str) -> set[str]:
    """Where the entry is defined or looked for. `module` is the name that a starter imports.

    A path may be that of a file which was not handed in.
    """
    code = {path: text for path, text in submission.files.items() if path.endswith(".py")}
    homes = {
        path
        for path, text in code.items()
        if entry.match_module(path)
        or f"/{path}".endswith(f"/{module}.py")
        or entry.name in DEFINITION.findall(text.decode(errors="replace"))
    }
    return (homes or set(_list_sources(submission, entry))) - {submission.main}


def list_taken_names(submission: Submission, path: str) -> set[str]:
    """The names that the other files may take from this one."""
    nodes = [node for importer, node in _walk(submission) if importer != path]
    names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names |= {a.name for node in nodes if isinstance(node, ast.ImportFrom) for a in node.names}
    return names | {node.id for node in nodes if "*" in names and isinstance(node, ast.Name)}


def _list_sources(submission: Submission, entry: Signature) -> Iterator[str]:
    """The files from which the entry is imported, unless they are a library's."""
    for importer, node in _walk(submission):
        if isinstance(node, ast.ImportFrom) and any(a.name == entry.name for a in node.names):
            file = f"{(node.module or '__init__').replace('.', '/')}.py"
            if source := find_source(node, importer, submission):
                yield source
            elif node.level:
                yield from (up + file for up in list_ancestors(importer)[node.level - 1 :][:1])
            elif node.module == entry.module:
                yield next(iter(submission.roots), "") + file


def _walk(submission: Submission) -> Iterator[tuple[str, ast.AST]]:
    sources: list[tuple[str, str | bytes]] = [(submission.main, s) for s in submission.sources]
    sources += (
        (path, text)
        for path, text in submission.files.items()
        if path.endswith(".py") and path != submission.main
    )
    for path, source in sources:
        if tree := parse(source):
            yield from ((path, node) for node in ast.walk(tree))

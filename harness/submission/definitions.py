"""Reads an answer's definition, to spot repeats. Nothing here runs it."""

import ast

from harness.cache import digest
from harness.submission.analysis.dependencies import find_needed
from harness.submission.analysis.usage import Usage
from harness.submission.reading import CandidateFile
from harness.submission.syntax import parse


def hash_definition(candidate: CandidateFile, entry: str) -> str:
    """A hash that ignores comments, layout, and code that the entry does not depend on."""
    if candidate.submission is None or entry not in candidate.contents.names:
        return candidate.file
    unparsed = [source for source in candidate.submission.sources if not parse(source)]
    try:
        needed = [ast.dump(statement) for statement in list_needed(candidate, entry)]
        return digest([needed, unparsed, candidate.submission.neighbours])
    except RecursionError:
        return candidate.file


def list_needed(candidate: CandidateFile, entry: str) -> list[ast.stmt]:
    return select_needed(list_statements(candidate), candidate, entry)


def select_needed(
    statements: list[ast.stmt], candidate: CandidateFile, entry: str
) -> list[ast.stmt]:
    """Those of the file's statements that its answer depends on."""
    assert candidate.submission
    contents = candidate.contents
    name = entry if entry in contents.names else next(iter(contents.definitions), entry)
    needed = find_needed([*map(Usage, statements)], name, candidate.submission.neighbours)
    return [statements[index] for index in sorted(needed)]


def list_statements(candidate: CandidateFile) -> list[ast.stmt]:
    trees = map(parse, candidate.submission.sources if candidate.submission else [])
    return [statement for tree in trees if tree for statement in tree.body]

"""Picks the files that may answer a problem, and puts each in its place in the course's tree."""

import functools
from pathlib import Path

from harness.spec.course_files import select_provided
from harness.spec.problem import Problem
from harness.spec.signature import Signature
from harness.submission.assembling import Needs
from harness.submission.imports import sort_by_nearness
from harness.submission.reading import CandidateFile, read_candidate, read_head
from harness.submission.starter_tree import StarterTree
from harness.submission.tree import Tree


def choose_drafts(
    files: list[CandidateFile], problem: Problem, asked: list[str]
) -> list[CandidateFile]:
    """The files that define the first entry; failing that, those that might have meant to.

    Each takes the other entries from the nearest file that defines them.
    """
    definers = {each.name: _find_definers(files, each) for each in problem.signatures}
    drafts = next(filter(None, definers.values()), None) or _find_spare(files, asked)
    starter, steps = _open_starter_tree(problem, files), list_importing_steps(problem)
    is_other_file = bool(starter and starter.places) and is_of_project(drafts[0], problem)
    if starter and (drafts[1:] or is_other_file) and not any(definers.values()):
        absent = next(iter(starter.places.values()), drafts[0].file)  # no file has an answer
        return [read_candidate(absent, Tree({absent: b""}.get))]

    def complete(draft: CandidateFile) -> CandidateFile:
        entries = {
            name: sort_by_nearness([each.file for each in found], draft.file)[0]
            for name, found in definers.items()
            if found and name not in draft.contents.names and draft not in found
        }
        needs = Needs(entries, steps)
        if draft.tree and starter:
            return starter.place(draft, draft.tree, needs)
        return read_candidate(draft.file, draft.tree, needs) if draft.tree and any(needs) else draft

    return list(map(complete, drafts))


def is_of_project(file: CandidateFile, problem: Problem) -> bool:
    """Whether it is a copy of a file of the starter tree, with more folders around it or fewer."""
    own = f"/{file.file}"
    return any(own.endswith(f"/{path}") or f"/{path}".endswith(own) for path in problem.tree)


def list_importing_steps(problem: Problem) -> list[str]:
    """The steps that import something, of this problem and of its earlier parts."""
    specs = [each.spec for each in (problem, *problem.parts)]
    groups = [group for spec in specs for group in spec.groups.values()]
    codes = [code for spec in specs for code in (spec.setup, spec.steps)]
    codes += (code for group in groups for code in (group.setup, group.steps))
    codes += (each.steps for spec in specs for each in (*spec.examples, *spec.regressions))
    return [code.strip() for code in codes if code and "import " in code]


def read_project(problem: Problem) -> Tree:
    """The files of the problem's starter tree."""

    @functools.cache
    def read(path: str) -> bytes | None:
        return read_head(Path(problem.tree[path]), path) if path in problem.tree else None

    return Tree(
        read, [path for path in problem.tree if problem.tree[path] not in problem.files.values()]
    )


def _find_definers(files: list[CandidateFile], entry: Signature) -> list[CandidateFile]:
    """A test that merely imports the entry is no answer, unless there is no other."""
    if named := [each for each in files if entry.match_module(each.file)]:
        return named
    binding = [each for each in files if entry.name in each.contents.names]
    own = (each for each in binding if entry.name not in each.contents.imported or _writes(each))
    meant = [each for each in files if entry.match_file_name(each.file)]
    imported = _list_imported(files)
    return sorted([*own] or meant or binding, key=lambda each: each.file in imported)


def _writes(file: CandidateFile) -> bool:
    """Whether it is a notebook that replaces a file of its tree, as `%%writefile` does."""
    if not (file.submission and file.submission.cells and (tree := file.tree)):
        return False
    return any(tree.read(path) not in (None, new) for path, new in file.submission.files.items())


def _find_spare(files: list[CandidateFile], asked: list[str]) -> list[CandidateFile]:
    imported = _list_imported(files)
    free = [each for each in files if each.file not in imported]
    return [each for each in free if set(asked).isdisjoint(each.contents.names)] or (free or files)[
        :1
    ]


def _list_imported(files: list[CandidateFile]) -> set[str]:
    trees = (each.submission for each in files if each.submission)
    return {path for tree in trees for path in tree.files if path != tree.main}


def _open_starter_tree(problem: Problem, files: list[CandidateFile]) -> StarterTree | None:
    named = [each for each in problem.signatures if each.module]
    if not (problem.tree or named):
        return None

    def locate(entry: Signature) -> str:
        known = (path for path in problem.tree if entry.match_module(path))
        own = (entry.match_module(each.file) for each in files)
        return next(known, None) or next(filter(None, own), entry.list_module_paths()[0])

    provided = select_provided(problem.spec.provided, list(problem.tree))
    places = {entry.name: locate(entry) for entry in named}
    return StarterTree(read_project(problem), frozenset(provided), places)

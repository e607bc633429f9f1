"""Grades a function or class that is already in memory, as a pickled submission."""

import atexit
import functools
import inspect
import keyword
import linecache
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from harness import progress
from harness.catalogue import Catalogue, Folders, list_folders
from harness.errors import UsageError
from harness.grading.result import Result, TracebackLine
from harness.internals.torch import remove_compilers
from harness.notebook.display import find_shell
from harness.notebook.packing import pack
from harness.service.grader import Grader
from harness.submission.contents import MARKER, Contents
from harness.submission.model import Submission
from harness.submission.reading import CandidateFile

Line = TypeVar("Line", bound=TracebackLine)


def grade(
    answer: Callable[..., Any] | Sequence[Callable[..., Any]],
    problem: str | None,
    folders: Folders,
    device: str,
    seed: int,
    timed: bool,
) -> Result:
    given = answer if isinstance(answer, list | tuple) and answer else [answer]
    answers = {_find_name(each): each for each in map(remove_compilers, given)}
    name = next(iter(answers))
    catalogue = Catalogue.here(list_folders(folders))
    answers |= _find_other_entries(answers, problem, catalogue)
    pickled, files = pack(answers)
    sources = {f"<live {index}>": _read_source(file) for index, file in enumerate(files)}
    markers = [marker for file in files[:1] for marker in MARKER.findall(_read_source(file))]
    contents = Contents([*answers], [*answers], markers, live=True)
    submission = Submission(name, pickled=pickled, live_sources=sources)
    candidate = CandidateFile(name, submission, contents=contents)
    with _start_grader().reopen(catalogue, device, seed) as grader:
        results = grader.grade_each([candidate], [problem] if problem else [], timed=timed)
    if len(results) > 1:
        raise UsageError(f'say which problem: harness.check({name}, "{results[0].problem}")')
    progress.record(results)
    return _locate_lines(results[0], files)


def _find_other_entries(
    answers: dict[str, Any], problem: str | None, catalogue: Catalogue
) -> dict[str, Any]:
    """Those of the problem's entries that were not given, and are defined beside one that was."""
    named = (each.id for each in catalogue.survey.problems if each.entry in answers)
    if not (problem := problem or next(named, None)):
        return {}
    entries = catalogue.load(problem).entries
    if answers.keys().isdisjoint(entries):
        return {}
    parts = (
        p for each in answers.values() for p in (each, *getattr(each, "__dict__", {}).values())
    )
    scope = next((part.__globals__ for part in parts if inspect.isfunction(part)), {})
    return {name: scope[name] for name in entries if name in scope and name not in answers}


@functools.cache
def _start_grader() -> Grader:
    """Kept for the life of the kernel, so that torch loads once."""
    grader = Grader.for_own_work()
    atexit.register(grader.close)
    return grader


def _find_name(answer: object) -> str:
    name = "answer" if isinstance(answer, functools.partial) else getattr(answer, "__name__", None)
    if not (callable(answer) and isinstance(name, str)):
        raise UsageError(
            "check takes a function or a class itself, without calling it; "
            f"this is an instance of {type(answer).__name__}"
        )
    return name if name.isidentifier() and not keyword.iskeyword(name) else "answer"


def _read_source(file: str) -> str:
    return "".join(linecache.getlines(file))


def _find_cell_name(file: str) -> str | None:
    """Such as `Cell In[3]`, if `file` is IPython's name for a cell."""
    if not (shell := find_shell()):
        return None
    if hasattr(shell.compile, "format_code_name"):
        return " ".join(shell.compile.format_code_name(file) or ())
    # IPython 7, which Colab has, keeps no table of these names. Its history has each cell's code.
    source = _read_source(file).strip()
    cells = enumerate(shell.history_manager.input_hist_parsed)
    numbers = [number for number, cell in cells if source and cell.strip() == source]
    return f"Cell In[{numbers[-1]}]" if numbers else None


def _locate_lines(result: Result, files: list[str]) -> Result:
    if not (failure := result.failure):
        return result
    traceback = [_locate_line(line, files) for line in failure.traceback]
    others = result.other_failures
    return replace(
        result,
        failure=replace(failure, traceback=traceback),
        suspect=result.suspect and _locate_line(result.suspect, files),
        other_failures=[replace(o, line=o.line and _locate_line(o.line, files)) for o in others],
    )


def _locate_line(line: Line, files: list[str]) -> Line:
    """Add the line's text and its cell or file. A worker gives only an index into `files`."""
    places = {f"<live {index}>": file for index, file in enumerate(files)}
    if (file := places.get(line.file)) is None:
        return line
    label = _find_cell_name(file) or Path(file).name
    return replace(line, file=label, text=linecache.getline(file, line.line).strip()[:200])

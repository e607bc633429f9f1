"""Takes a live object through the ordinary flow."""

import atexit
import functools
import keyword
import linecache
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from harness import progress
from harness.errors import UsageError
from harness.grading.desk import Desk
from harness.grading.discovery import MARKER
from harness.grading.result import Line, Result
from harness.notebook.display import shell_in_use
from harness.notebook.packing import pack, remove_compilers
from harness.runner.launch import Runner, resident_wanted
from harness.runner.messages import Submission
from harness.spec.catalogue import Catalogue


def grade(
    answer: Callable[..., Any], problem: str | None, folders: list[Path], device: str, seed: int
) -> Result:
    if device not in ("cpu", "cuda", "mps", "meta"):
        raise UsageError(f"device must be 'cpu', 'cuda', 'mps' or 'meta', not {device!r}")
    answer = remove_compilers(answer)
    name = _name_of(answer)
    catalogue = Catalogue.here(folders)
    runner = _runner(*catalogue.private)
    pickled, files = pack(answer, name)
    # The desk finds a problem by reading source, so it gets an outline. The worker gets the object.
    markers = [m[0] for file in files[:1] for m in MARKER.finditer(_source(file))]
    outline = "\n".join([*markers, f"def {name}(): ..."])
    submission = Submission(name, cells={0: outline}, pickled=pickled)
    with Desk(runner, catalogue, seed=seed, device=device) as desk:
        results = desk.grade(submission, [problem] if problem else [])
    if len(results) > 1:
        raise UsageError(f'say which problem: harness.check({name}, "{results[0].problem}")')
    progress.record(results)
    if not (failure := results[0].failure):
        return results[0]
    lines = [_located(line, files) for line in failure.traceback]
    return replace(results[0], failure=replace(failure, traceback=lines))


@functools.cache
def _runner(*private: Path) -> Runner:
    """Kept for the life of the kernel, so that torch loads once."""
    runner = Runner(resident=resident_wanted(), private=private)
    atexit.register(runner.close)
    return runner


def _name_of(answer: object) -> str:
    name = "answer" if isinstance(answer, functools.partial) else getattr(answer, "__name__", None)
    if not (callable(answer) and isinstance(name, str)):
        raise UsageError(
            "check takes a function or a class itself, without calling it; "
            f"this is an instance of {type(answer).__name__}"
        )
    return name if name.isidentifier() and not keyword.iskeyword(name) else "answer"


def _source(file: str) -> str:
    return "".join(linecache.getlines(file))


def _find_cell_name(file: str) -> str | None:
    """Such as `Cell In[3]`, if `file` is IPython's name for a cell."""
    if not (shell := shell_in_use()):
        return None
    if hasattr(shell.compile, "format_code_name"):
        return " ".join(shell.compile.format_code_name(file) or ())
    # IPython 7, which Colab has, keeps no table of these names. Its history has each cell's code.
    source = _source(file).strip()
    cells = enumerate(shell.history_manager.input_hist_parsed)
    numbers = [number for number, cell in cells if source and cell.strip() == source]
    return f"Cell In[{numbers[-1]}]" if numbers else None


def _located(line: Line, files: list[str]) -> Line:
    """With its text, and its cell or file. A worker names only a place in `files`."""
    places = {f"<live {index}>": file for index, file in enumerate(files)}
    if (file := places.get(line.file)) is None:
        return line
    label = _find_cell_name(file) or Path(file).name
    return replace(line, file=label, text=linecache.getline(file, line.line).strip()[:200])

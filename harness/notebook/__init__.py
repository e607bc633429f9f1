"""`harness.check` and `harness.show`, for notebooks and scripts.

A submission may call them while it is graded. There they do nothing, and import next to nothing.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal

from harness.notebook.display import Checked

Folders = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def check(
    answer: Callable[..., Any],
    problem: str | None = None,
    *,
    problems: Folders = (),
    device: Literal["cpu", "cuda", "mps", "meta"] = "cpu",
    seed: int = 0,
) -> Checked:
    """Grade a function or class as `harness grade` would, show the result, and return it.

    `problem` is an id; by default the answer's name decides. `problems` names folders of your own
    problems. The answer runs in a worker, so a hang or a crash leaves this process unharmed.
    """
    if _in_worker():  # truthy, so that `assert harness.check(f)` does not stop the real grade
        return Checked(problem, "pass", notes=["Not checked: this file is being graded."])
    from harness.notebook import grading

    return Checked.shown(grading.grade(answer, problem, _paths(problems), device, seed))


def show(problem: str, *, problems: Folders = ()) -> None:
    """Show a problem's statement, examples and hints."""
    if not _in_worker():
        from harness.notebook.display import show_problem
        from harness.spec.catalogue import Catalogue

        show_problem(Catalogue.here(_paths(problems)).load(problem))


def _in_worker() -> bool:
    return os.environ.get("HARNESS_WORKER") == "1"


def _paths(folders: Folders) -> list[Path]:
    return [Path(folders)] if isinstance(folders, str | os.PathLike) else list(map(Path, folders))

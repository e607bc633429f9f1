"""`harness.check` and `harness.show`, for notebooks and scripts.

A submission may call them while it is graded. There they do nothing, and import next to nothing.
"""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from harness.notebook.display import Checked, show_list, show_problem

if TYPE_CHECKING:
    from harness.catalogue import Folders


def check(
    answer: Callable[..., Any] | Sequence[Callable[..., Any]],
    problem: str | None = None,
    *,
    problems: "Folders" = (),
    device: str = "cpu",
    seed: int = 0,
    timed: bool = False,
) -> Checked:
    """Grade a function or class as `harness grade` would, show the result, and return it.

    For a problem with several entries, give a list of them.
    `problem` is an id; by default the answer's name decides. `problems` names folders of your own
    problems. The answer runs in a worker, so a hang or a crash leaves this process unharmed.
    With `timed`, a right answer is also timed beside the reference.
    """
    if _in_worker():  # truthy, so that `assert harness.check(f)` does not stop the real grade
        return Checked(problem, "pass", notes=["Not checked: this file is being graded."])
    from harness.notebook import grading

    return Checked.display(grading.grade(answer, problem, problems, device, seed, timed))


def show(problem: str | None = None, *, problems: "Folders" = ()) -> None:
    """Show a problem's statement, examples and hints. With no problem, list them all."""
    if _in_worker():
        return
    if problem is None:
        show_list(problems)
    else:
        show_problem(problem, problems)


def _in_worker() -> bool:
    return os.environ.get("HARNESS_WORKER") == "1"

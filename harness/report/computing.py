"""Runs references for the parts of a page that are computed."""

from typing import TYPE_CHECKING, Any, Self

from harness.spec.problem import Problem
from harness.spec.reference import reference_source

if TYPE_CHECKING:
    from harness.judge.oracle import Oracle
    from harness.runner.launch import Runner


class Computer:
    """Loads torch when a page first needs it, and then only once for any number of pages."""

    def __init__(self, borrowed: "Runner | None" = None) -> None:
        self.borrowed = borrowed
        self.runner = borrowed

    def oracle(self, problem: Problem) -> "Oracle":
        from harness.judge.oracle import Oracle
        from harness.runner.launch import Runner

        self.runner = self.runner or Runner()
        return Oracle(self.runner, problem)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.runner and not self.borrowed:
            self.runner.close()


def reference_key(problem: Problem) -> list[Any]:
    """What a computed part depends on."""
    return [problem, reference_source(problem)]

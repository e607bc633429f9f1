"""What the learner has tried, solved and been told.

Each fact is an empty file, `v1/<id>.<fact>`, and none is ever taken back. Creating a file is
atomic, so concurrent runs need no lock, and a kill cannot leave half a record.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from harness.spec.ids import ProblemId
from harness.spec.problem import Summary

if TYPE_CHECKING:
    from harness.grading.result import Result

VERSION = 1
Status = Literal["solved", "attempted", "new"]


def folder() -> Path:
    if moved := os.environ.get("HARNESS_PROGRESS"):
        return Path(moved) / f"v{VERSION}"
    import platformdirs

    return platformdirs.user_data_path("harness-grader") / "progress" / f"v{VERSION}"


def record(results: Iterable["Result"]) -> None:
    for result in results:
        if result.problem and result.verdict != "not-found":
            _note(result.problem, "attempted")
            if result.passed and result.device != "meta":  # meta checks no values
                _note(result.problem, "solved")


def record_hint(problem: str, number: int) -> None:
    _note(problem, f"hint-{number}")


def _note(problem: str, fact: str) -> None:
    with suppress(OSError):  # a full or read-only disk must never cost a verdict
        (home := folder()).mkdir(parents=True, exist_ok=True)
        (home / _name_fact(problem, fact)).touch()


def _name_fact(problem: str, fact: str) -> str:
    return f"{ProblemId.parse(problem).base}.{fact}"  # a variant counts as its problem


class Progress:
    """The learner's progress, as it was when this object was made."""

    def __init__(self) -> None:
        self.times: dict[str, int] = {}
        with suppress(OSError), os.scandir(folder()) as files:
            self.times = {file.name: file.stat().st_mtime_ns for file in files}

    def status(self, problem: str) -> Status:
        if _name_fact(problem, "solved") in self.times:
            return "solved"
        return "attempted" if _name_fact(problem, "attempted") in self.times else "new"

    def hints_seen(self, problem: str) -> int:
        count = 0
        while _name_fact(problem, f"hint-{count + 1}") in self.times:
            count += 1
        return count

    def solved(self, problems: Iterable[Summary]) -> int:
        return sum(self.status(problem.id) == "solved" for problem in problems)

    def next_of(self, problems: Sequence[Summary]) -> Summary | None:
        """The last problem tried, if unsolved; else the first whose prerequisites are solved.

        The track of the last one tried comes before the others.
        """
        tried = {self.times.get(_name_fact(p.id, "attempted"), 0): p for p in problems}
        last = tried[max(tried)] if any(tried) else None
        left = [problem for problem in problems if self.status(problem.id) != "solved"]
        unsolved = {problem.id for problem in left}

        def rank(problem: Summary) -> tuple[bool, ...]:
            waits = bool(unsolved.intersection(problem.requires))
            return problem is not last, waits, last is None or problem.track != last.track

        return min(left, key=rank, default=None)

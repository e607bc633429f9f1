"""Grades one submission: picks the file that counts for each problem, and hands it to a desk."""

import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.classroom.answers import MOST_LISTED, Answer, Parcel, answers_in, helpers_among
from harness.errors import HarnessError, ProblemError
from harness.grading.desk import Desk
from harness.grading.result import Failure, Result

MOST_TRIED = 5  # files, for each problem
MOST_GRADERS = 48  # each holds a bank, and a class may have hundreds of variants
OTHER_VARIANT = "This file was started from another variant"


class Job(Struct, frozen=True):
    parcel: Parcel
    problems: dict[str, str]  # each one's fingerprint, by id
    entries: list[str]  # of all the assignment's problems


class Fault(Struct, frozen=True):
    """Why a problem has no result. It is never the student's."""

    problem: str
    whose: Literal["problem", "harness"]
    message: str

    @classmethod
    def of(cls, problem: str, error: Exception) -> "Fault":
        foreseen = isinstance(error, HarnessError | OSError)
        message = str(error) if foreseen else "".join(traceback.format_exception(error))
        whose: Literal["problem", "harness"] = (
            "problem" if isinstance(error, ProblemError) else "harness"
        )
        return cls(problem, whose, message.encode(errors="replace").decode())


class Marks(Struct):
    results: list[Result] = []
    faults: list[Fault] = []


class Marker:
    def __init__(self, desk: Desk, scratch: Path | None = None) -> None:
        self.desk = desk
        self.scratch = scratch
        self.unsound: dict[str, str] = {}  # finding that out takes seconds, so it is done once

    def mark(self, job: Job) -> Marks:
        if len(self.desk.graders) > MOST_GRADERS:
            self.desk.close()
            self.desk.graders.clear()
        marks, answers = Marks(), None
        for problem in job.problems:
            try:
                self._prepare(problem)
                answers = answers or answers_in(job.parcel, self.scratch)
                marks.results.append(self._best(problem, answers, job))
            except Exception as error:
                marks.faults.append(Fault.of(problem, error))
        return marks

    def _prepare(self, problem: str) -> None:
        if problem in self.unsound:
            raise ProblemError(self.unsound[problem])
        try:
            _ = self.desk.grader(problem).bank
        except ProblemError as error:
            self.unsound[problem] = str(error)
            raise

    def _best(self, problem: str, answers: list[Answer], job: Job) -> Result:
        if not answers:
            found = f" It holds {_listed(job.parcel.others)}." if job.parcel.others else ""
            failure = Failure(f"The submission holds no .py file and no notebook.{found}")
            return Result(problem, "not-found", failure=failure)
        entry = self.desk.grader(problem).problem.entry
        tried = []
        for answer in _candidates(answers, entry, job.entries)[:MOST_TRIED]:
            tried.append(self._grade(answer, problem, job.entries))
            if tried[-1].passed:
                break
        best = max(tried, key=lambda r: (r.passed, r.score, r.verdict != "not-found"))
        return replace(best, notes=[*best.notes, *_choice(best, tried, answers)])

    def _grade(self, answer: Answer, problem: str, entries: list[str]) -> Result:
        if answer.submission is None:
            return Result(problem, "error", file=answer.file, failure=Failure(answer.unreadable))
        (result,) = self.desk.grade(answer.submission, [problem], answer.prose, besides=entries)
        base = problem.partition("@")[0]
        started = [name for name in answer.contents.markers if name.partition("@")[0] == base]
        if result.passed or not started or problem in started:
            return result
        note = f"{OTHER_VARIANT}, `{started[0][:200]}`. Yours is `{problem}`."
        return replace(result, notes=[*result.notes, note])


def _candidates(answers: list[Answer], entry: str, entries: list[str]) -> list[Answer]:
    """The files that define the entry; failing that, those that might have meant to."""
    helpers = helpers_among(answers)
    ordered = sorted(answers, key=lambda answer: answer.file in helpers)
    if defining := [answer for answer in ordered if entry in answer.contents.names]:
        return defining
    spare = [
        answer
        for answer in ordered
        if answer.file not in helpers and not set(entries).intersection(answer.contents.names)
    ]
    return spare or ordered[:1]


def _choice(best: Result, tried: list[Result], answers: list[Answer]) -> Iterator[str]:
    if len(answers) == 1:
        return
    graded = {result.file for result in tried}
    beaten = [f"`{r.file}` ({r.score:.2f})" for r in tried if r is not best]
    left = [answer.file for answer in answers if answer.file not in graded]
    yield (
        f"`{best.file}` counts."
        + (f" It scores at least as well as {', '.join(beaten)}." if beaten else "")
        + (f" Not graded for this problem: {_listed(left)}." if left else "")
    )
    unread = [a.unreadable for a in answers if a.unreadable and a.file != best.file]
    yield from [] if best.passed else unread[:MOST_LISTED]


def _listed(files: list[str]) -> str:
    more = f" and {len(files) - MOST_LISTED} more" if files[MOST_LISTED:] else ""
    return ", ".join(f"`{file}`" for file in files[:MOST_LISTED]) + more

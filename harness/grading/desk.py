"""Grades files: reads each, finds its problems, and keeps a grader for each of those."""

import difflib
import re
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from harness.errors import ProblemError, UsageError
from harness.grading.discovery import Contents, contents_of, find_problems
from harness.grading.grader import Grader
from harness.grading.helpers import drop_helpers
from harness.grading.result import Failure, Result
from harness.judge.bank import Bank
from harness.runner.budget import Budget
from harness.runner.launch import Runner
from harness.runner.messages import Submission
from harness.runner.reading import Unreadable, read_submission
from harness.runner.syntax import parse
from harness.spec.catalogue import Catalogue

PRACTICE = "These are the pack's practice cases. The official run has more cases."


class Desk:
    """A snapshot, like its catalogue: a new one on the same runner sees edited problems."""

    def __init__(
        self,
        runner: Runner,
        catalogue: Catalogue,
        *,
        seed: int = 0,
        device: str = "cpu",
        shrink: bool = True,
    ) -> None:
        self.runner = runner
        self.catalogue = catalogue
        self.seed = seed
        self.device = device
        self.shrink = shrink
        self.graders: dict[str, Grader] = {}
        self.lock = threading.Lock()

    def grader(self, name: str) -> Grader:
        with self.lock:
            if name not in self.graders:
                problem, frozen = self.catalogue.load(name), self._frozen(name)
                self.graders[name] = Grader(
                    self.runner, problem, seed=self.seed, device=self.device, frozen=frozen
                )
            return self.graders[name]

    def _frozen(self, name: str) -> Bank | None:
        if not (found := self.catalogue.packed(name)):
            return None
        from harness.grading.frozen import thaw

        bank = thaw(found[0].cases(found[1]))
        if not bank.entries:
            raise UsageError(
                f"the pack has no cases for {name}: only the official run can judge it"
            )
        return bank

    def grade_file(
        self, path: Path, problems: Sequence[str] = (), *, budget: Budget | None = None
    ) -> list[Result]:
        """A result for each of `problems`, or for each problem whose entry the file defines."""
        try:
            submission, prose = read_submission(path, self.catalogue.may_import)
        except OSError as error:
            raise UsageError(f"cannot read {path}: {error.strerror}") from None
        except Unreadable as error:
            failure = Failure(f"{path.name} {error}.")
            named: list[str | None] = [self.grader(name).problem.id for name in problems]
            return [Result(p, "error", file=path.name, failure=failure) for p in named or [None]]
        return self.grade(submission, problems, prose, budget=budget)

    def grade(
        self,
        submission: Submission,
        problems: Sequence[str] = (),
        prose: Sequence[str] = (),
        *,
        besides: Sequence[str] = (),
        budget: Budget | None = None,
    ) -> list[Result]:
        """`besides` names the entries of problems that are set too, but not graded now."""
        contents = contents_of(submission)
        results, entries = [], []
        for name in problems or find_problems(contents, self.catalogue):
            grader = self.grader(name)
            entry = grader.problem.entry
            # Under any name, unless it is plainly the answer to another of the problems asked for.
            taken = {*besides, *(self.grader(other).problem.entry for other in problems)}
            alone = contents.definitions if len(contents.definitions) == 1 else []
            serves = problems and alone and not taken.intersection(contents.names)
            result = grader.grade(
                submission, alone[0] if serves else None, shrink=self.shrink, budget=budget
            )
            if result.verdict == "not-found" and (cause := _in_prose([entry], prose)):
                result = replace(result, failure=Failure(cause))
            if grader.frozen and result.groups:
                result = replace(result, notes=[*result.notes, _practice(grader)])
            results.append(result)
            entries.append(entry)
        if not problems:
            results = drop_helpers(results, entries, submission, contents)
        return results or [self._unmatched(submission, contents, prose)]

    def _unmatched(
        self, submission: Submission, contents: Contents, prose: Sequence[str]
    ) -> Result:
        survey = self.catalogue.survey
        if survey.broken:
            raise ProblemError(
                f"{submission.name} answers no usable problem, and may answer a faulty one:\n"
                + "\n".join(survey.broken.values())
            )
        if submission.source is not None and not parse(submission.source):
            from harness.grading.failure import of_source

            return Result(None, "error", file=submission.name, failure=of_source(submission))
        entries = {summary.entry: summary.id for summary in reversed(survey.problems)}
        pairs = [
            (difflib.SequenceMatcher(None, name.lower(), entry.lower()).ratio(), name, entry)
            for name in contents.names[:200]
            for entry in entries
            if len(name) < 100
        ]
        likeness, name, entry = max(pairs, default=(0, "", ""))
        if message := _in_prose(list(entries), prose):
            problem = None
        elif likeness >= 0.7:
            problem = entries[entry]
            message = f"It defines `{name}`. Did you mean `{entry}`, the entry of {problem}?"
        else:
            problem = None
            message = (
                "It defines no problem's entry. `harness list` shows the names, and "
                "--problem ID grades a file's only function under any name."
            )
        return Result(problem, "not-found", file=submission.name, failure=Failure(message))

    def close(self) -> None:
        for grader in self.graders.values():
            grader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _practice(grader: Grader) -> str:
    absent = [name for name in grader.problem.spec.groups if name not in grader.bank.groups]
    return PRACTICE + (f" Only it can judge: {', '.join(absent)}." if absent else "")


def _in_prose(entries: list[str], prose: Sequence[str]) -> str | None:
    typed = set(re.findall(r"\b(?:def|class) +(\w+)", "\n".join(prose)))
    for entry in entries:
        if entry in typed:
            return f"`{entry}` is typed in a Markdown cell. Change that cell's type to Code."
    return None

"""Grades submissions to one problem. Every interface comes through here."""

import functools
import math
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from harness.errors import TryAgain, UsageError
from harness.grading.result import GroupResult, Result, Verdict
from harness.grading.trial import Marked, Sitting, Trial, needs_values
from harness.judge.bank import Bank, bank_for
from harness.judge.mark import Mark
from harness.judge.oracle import Oracle
from harness.runner.budget import Budget
from harness.runner.launch import Runner
from harness.runner.messages import Load, Submission
from harness.spec.problem import Problem

if TYPE_CHECKING:
    from harness.grading.explainer import Explainer

VERDICTS: dict[str, Verdict] = {
    "missing": "not-found",
    "forbidden": "forbidden",
    "timeout": "timeout",
    "memory": "memory-limit",
    "crash": "error",
    "raised": "error",
}
UNEARNED = "The ticked groups count only once a group of values passes too."
GRAVEST_FIRST: list[Verdict] = [*VERDICTS.values(), "wrong-answer", "pass"]


class Grader:
    """Holds a problem's bank for any number of submissions, from any number of threads.

    With a `frozen` bank there is no reference: nothing is shrunk and no known mistake is named.
    """

    def __init__(
        self,
        runner: Runner,
        problem: Problem,
        *,
        seed: int = 0,
        device: str = "cpu",
        frozen: Bank | None = None,
    ) -> None:
        self.runner = runner
        self.problem = problem
        self.seed = seed
        self.device = device
        self.frozen = frozen
        self.oracle = Oracle(runner, problem)
        # Apart, so that nothing a known mistake does can reach the reference.
        self.mistakes_oracle = Oracle(runner, problem)

    @functools.cached_property
    def bank(self) -> Bank:
        return self.frozen or bank_for(self.problem, self.seed, self.oracle)

    @functools.cached_property
    def explainer(self) -> "Explainer":
        from harness.grading.explainer import Explainer

        return Explainer(self.problem, None if self.frozen else self.mistakes_oracle)

    def grade(
        self,
        submission: Submission,
        defined_as: str | None = None,
        *,
        shrink: bool = True,
        budget: Budget | None = None,
    ) -> Result:
        """`defined_as` is the submission's name for the entry, if it has another."""
        try:
            return self._grade(self.trial(submission, defined_as, budget), shrink)
        except TryAgain:
            self.close()
            return self._grade(self.trial(submission, defined_as, budget), shrink)

    def trial(
        self, submission: Submission, defined_as: str | None = None, budget: Budget | None = None
    ) -> Trial:
        spec, entry = self.problem.spec, self.problem.entry
        bans = [*spec.forbids, *(ban for group in spec.groups.values() for ban in group.forbids)]
        load = Load(submission, entry, defined_as or entry, spec.kind, list(dict.fromkeys(bans)))
        return Trial(self.runner, self.oracle, spec.limits, self.device, load, budget or Budget())

    def _grade(self, trial: Trial, shrink: bool) -> Result:
        submission, groups = trial.load.submission, self.bank.groups
        entries = [e for e in self.bank.entries if e.runs_on(self.device)]
        visible = trial.sit([entry for entry in entries if not groups[entry.group].hidden])
        result = Result(
            self.problem.id,
            "pass",
            file=submission.name,
            device=self.device,
            printed=visible.printed,
            notes=visible.loaded.notes,
            problem_folder=self.problem.folder,
        )
        if trouble := visible.loaded.trouble:
            failure = self.explainer.of_loading(trouble, submission)
            return replace(result, verdict=VERDICTS[trouble.kind], failure=failure)
        sittings = [visible]
        # In a worker of their own, so that nothing of them reaches what the learner is shown.
        if hidden := [entry for entry in entries if groups[entry.group].hidden]:
            sittings.append(trial.sit(hidden))
        if self.device == "meta":
            result = replace(result, notes=[*result.notes, _keep_placement(sittings)])
        result = self._scored(result, sittings)
        if result.passed:
            return result
        if not (failing := _decisive(visible.marked)):
            return replace(result, notes=[*result.notes, "Only hidden cases fail."])
        return self.explainer.explain(result, trial, visible.marked, failing, shrink)

    def _scored(self, result: Result, sittings: list[Sitting]) -> Result:
        marks: dict[str, list[Mark | None]] = {name: [] for name in self.bank.groups}
        for sitting in sittings:
            for each in sitting.marked:
                marks[each.entry.group].append(each.mark)
            for entry in sitting.skipped:
                marks[entry.group].append(None)
        groups = [
            GroupResult(
                name,
                all(mark and mark.passed for mark in marks[name]),
                len(marks[name]),
                sum(not mark.passed for mark in marks[name] if mark),
                info.weight,
                info.hidden,
            )
            for name, info in self.bank.groups.items()
            if marks[name]
        ]
        failing = _decisive([each for sitting in sittings for each in sitting.marked])
        verdict = _verdict(failing[0].mark) if failing else "pass"
        if verdict == "pass" and not all(group.passed for group in groups):
            # It loaded once, and then would not load again.
            troubles = [s.loaded.trouble for s in sittings if s.loaded.trouble]
            verdict = VERDICTS[troubles[0].kind] if troubles else "error"
        passed = [group for group in groups if group.passed]
        counts = verdict == "pass" or any(self.bank.groups[g.name].of_values for g in passed)
        score = sum(g.weight for g in passed) / sum(g.weight for g in groups) if counts else 0.0
        shown = [each.mark.excess for each in sittings[0].marked]
        margin = max(shown, default=math.inf)
        return replace(
            result,
            verdict=verdict,
            score=round(score, 6),
            groups=groups,
            notes=[*result.notes, *[UNEARNED] * bool(passed and not counts)],
            margin=float(f"{margin:.4g}") if math.isfinite(margin) else None,
        )

    def close(self) -> None:
        self.oracle.close()
        self.mistakes_oracle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _verdict(mark: Mark) -> Verdict:
    if mark.kind == "trouble" and mark.trouble:
        return VERDICTS[mark.trouble.kind]
    return "pass" if mark.passed else "wrong-answer"


def _decisive(marked: list[Marked]) -> list[Marked]:
    """The failures that give the verdict, and from which one is shown.

    Plain calls come first: code that changes its input fails those, and only then trips autograd.
    """

    def rank(each: Marked) -> tuple[int, int]:
        verdict = _verdict(each.mark)
        kind = 0
        if verdict in ("error", "wrong-answer"):
            differentiates = each.entry.case.steps[-1].role == "gradients"
            kind = 3 if each.entry.expected.raised else 1 + differentiates
        return kind, GRAVEST_FIRST.index(verdict)

    ranked = [(rank(each), each) for each in marked if not each.mark.passed]
    first = min((place for place, _ in ranked), default=None)
    return [each for place, each in ranked if place == first]


def _keep_placement(sittings: list[Sitting]) -> str:
    """Drop the cases that the meta device cannot run, and say what was judged."""
    before = sum(len(sitting.marked) for sitting in sittings)
    for sitting in sittings:
        sitting.marked = [m for m in sitting.marked if not needs_values(m.mark.trouble)]
    left = [each for sitting in sittings for each in sitting.marked]
    if all(each.entry.expected.raised for each in left):
        raise UsageError(
            "this code reads its tensors' values, which the meta device does not have; "
            "its placement can be judged only on a real device"
        )
    note = "The meta device judges placement and shapes only, not values."
    return note + (f" {before - len(left)} cases need values." if before > len(left) else "")

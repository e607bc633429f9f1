"""Grades one file on one problem: runs the cases, scores them, and explains a failure."""

import threading
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from harness.aiming import aim_cases
from harness.devices import Device
from harness.errors import ProblemError, TryAgain, UsageError
from harness.grading.case_runner import CaseRun, CaseRunner
from harness.grading.efficiency import summarise_costs
from harness.grading.result import Explanation, Result
from harness.grading.scoring import score_runs
from harness.grading.symptoms import list_symptoms
from harness.log import log
from harness.oracle.bank import Bank
from harness.oracle.bank_cache import load_bank
from harness.oracle.client import Oracle
from harness.protocol.messages import Load
from harness.sandbox.budget import Budget
from harness.sandbox.launcher import Launcher
from harness.service.efficiency import run_efficiency_groups
from harness.spec.problem import Problem
from harness.submission.model import Submission

if TYPE_CHECKING:
    from harness.feedback.explainer import Explainer

UNEARNED = "The ticked groups count only once a group of values passes too."
ONLY_EDGES = "It is right on all the usual inputs. All that it lacks is"
PRACTICE = (
    "These are the pack's practice cases. The official run has more cases, and searches further "
    "for inputs that your code gets wrong."
)


class ProblemGrader:
    """Holds a problem's bank for any number of submissions, from any number of threads.

    A pack brings a `frozen` bank and no reference, so nothing is shrunk and no mistake is named.
    """

    def __init__(
        self, launcher: Launcher, problem: Problem, seed: int, device: Device, frozen: Bank | None
    ) -> None:
        self.launcher = launcher
        self.problem = problem
        self.seed = seed
        self.device = device
        self.is_packed = frozen is not None
        self.oracle = Oracle(launcher, problem, kept_as="reference")
        # A process of its own, so that nothing a known mistake does can reach the reference.
        self.mistakes_oracle = Oracle(launcher, problem, kept_as="mistakes")
        self._bank = frozen
        self._fault = ""  # why there is no bank, which takes seconds to find out
        self._explainer: Explainer | None = None
        self._lock = threading.Lock()

    @property
    def bank(self) -> Bank:
        with self._lock:
            if not (self._bank or self._fault):
                try:
                    self._bank = load_bank(self.problem, self.seed, self.oracle)
                except ProblemError as error:
                    self._fault = str(error)
            if not self._bank:
                raise ProblemError(self._fault)
            return self._bank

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
            return self.grade_runner(self.make_runner(submission, defined_as, budget), shrink)
        except TryAgain as error:
            log("info", "grading %s again: %s", submission.main, error)
            self.oracle.close()
            self.mistakes_oracle.close()
            return self.grade_runner(self.make_runner(submission, defined_as, budget), shrink)

    def make_runner(
        self, submission: Submission, defined_as: str | None = None, budget: Budget | None = None
    ) -> CaseRunner:
        spec, entries, data = self.problem.spec, self.problem.entries, self.problem.data
        bans = [*spec.forbids, *(ban for group in spec.groups.values() for ban in group.forbids)]
        load = Load(
            submission, entries, defined_as or entries[0], spec.kind, list(dict.fromkeys(bans))
        )
        load = replace(load, kernels=self.problem.is_triton)
        load = replace(load, watch="never" if self.is_packed else "until explored")
        budget = budget or self.launcher.lifetime.share()
        return CaseRunner(self.launcher, self.oracle, spec.limits, self.device, load, budget, data)

    def close(self) -> None:
        """Let go of the oracles' processes. They start again if they are needed."""
        self.oracle.release()
        self.mistakes_oracle.release()

    def grade_runner(self, runner: CaseRunner, shrink: bool) -> Result:
        with closing(runner):
            return self._grade(runner, shrink)

    def _grade(self, runner: CaseRunner, shrink: bool) -> Result:
        groups = self.bank.groups
        private = {name for name, info in groups.items() if info.hidden}
        cases = [
            case for case in self.bank.cases if case.runs_on(self.device) and not case.is_efficiency
        ]
        runner.budget.activity.stage = "Running the cases"
        shown = [case for case in cases if case.group not in private]
        # Its worker may go on to shrink a failure, but must not be alive while hidden cases run.
        visible = runner.run_cases(shown, keep=shrink and not private)
        if visible.passed:
            runner.close()
        runs, notes = [visible], list(visible.loaded.notes)
        if not visible.loaded.run_error:
            # In a worker of their own, so that nothing of them reaches what the learner is shown.
            if hidden := [case for case in cases if case.group in private]:
                runs.append(runner.run_cases(hidden))
            if not self.device.has_values:
                notes.append(_drop_cases_that_need_values(runs))
        if all(run.passed for run in runs) and not self.is_packed and self.device.has_values:
            notes += self._aim(runner, runs)
        notes += run_efficiency_groups(self.bank, runner, runs)
        score = score_runs(groups, runs)
        explanation = Explanation(
            printed=visible.printed + "".join(r.printed for r in visible.results)
        )
        if score.withheld:
            notes.append(UNEARNED)
        if (symptoms := list_symptoms(groups, visible.results)) or visible.loaded.run_error:
            runner.budget.activity.stage = "Looking for the cause"
            explanation = self._load_explainer().explain(runner, visible, symptoms, shrink)
        elif score.verdict != "pass":
            notes.append("Only hidden cases fail.")
        failed = [group for group in score.groups if not group.passed]
        # A single failure may lie on an edge by chance.
        if failed and all(groups[g.name].is_edge and g.failed >= min(2, g.cases) for g in failed):
            notes.insert(0, f"{ONLY_EDGES}: {', '.join(group.name for group in failed)}.")
        if self.is_packed and score.groups:
            absent = ", ".join(name for name in self.problem.spec.groups if name not in groups)
            notes.append(PRACTICE + (f" Only it can judge: {absent}." if absent else ""))
        return Result(
            problem=self.problem.id,
            verdict=score.verdict,
            score=score.points,
            groups=score.groups,
            margin=score.margin,
            file=runner.load.submission.main,
            device=self.device.value,
            notes=notes,
            costs=summarise_costs(visible.results),
            problem_folder=self.problem.folder,
            **asdict(explanation),
        )

    def _aim(self, runner: CaseRunner, runs: list[CaseRun]) -> list[str]:
        """Adds any aimed cases that fail to their run, and returns a note on them.

        Each run is searched alone, so that no visible case is made from a hidden one.
        """
        runner.budget.activity.stage = "Trying rare paths"
        for run in runs:
            if finding := aim_cases(self.problem, self.seed, runner, run.results):
                from harness.feedback.failure import describe_rare_path

                run.results += finding.results
                return [describe_rare_path(finding.site, runner.load.submission)] * (run is runs[0])
        return []

    def _load_explainer(self) -> "Explainer":
        from harness.feedback.explainer import Explainer  # a passing grade is spared its imports

        oracle = None if self.is_packed else self.mistakes_oracle
        self._explainer = self._explainer or Explainer(self.problem, oracle)
        return self._explainer


def _drop_cases_that_need_values(runs: list[CaseRun]) -> str:
    """The meta device cannot run them. Returns a note on what was judged."""
    before = sum(len(run.results) for run in runs)
    for run in runs:
        errors = ((result, result.comparison.run_error) for result in run.results)
        run.results = [result for result, error in errors if not (error and error.needs_values)]
    left = [result for run in runs for result in run.results]
    if all(result.bank_case.expected.raised for result in left):
        raise UsageError(
            "this code reads its tensors' values, which the meta device does not have; "
            "its placement can be judged only on a real device"
        )
    note = "The meta device judges placement and shapes only, not values."
    return note + (f" {before - len(left)} cases need values." if before > len(left) else "")

"""Explains a failing run. To add a diagnosis that holds for any problem, see `patterns.py`."""

from concurrent.futures import ThreadPoolExecutor

from harness.feedback import conditions, counterexample, failure, patterns
from harness.feedback.counterexample import Counterexample
from harness.feedback.known_mistakes import KnownMistakes
from harness.grading.case_runner import CaseResult, CaseRun, CaseRunner
from harness.grading.result import Explanation
from harness.oracle.client import Oracle
from harness.spec.problem import Problem

STATEFUL = (
    "The last call is right when it comes first. Something kept from an earlier call, such as a "
    "cache keyed on too little, spoils it."
)
UNSTEADY = "This call failed once and passed when it was repeated: the result is not repeatable."


class Explainer:
    def __init__(self, problem: Problem, oracle: Oracle | None) -> None:
        self.problem = problem
        self.mistakes = KnownMistakes(problem, oracle) if oracle else None

    def explain(
        self, runner: CaseRunner, run: CaseRun, failing: list[CaseResult], shrink: bool
    ) -> Explanation:
        """`failing` holds those of the run's results that give the verdict."""
        if error := run.loaded.run_error:
            described = failure.describe_error(error, runner.load.submission)
            return Explanation(described, printed=run.printed)
        if unanswered := patterns.detect_unanswered(run.results):
            return Explanation(mistake=unanswered, printed=run.printed)
        found, name = self._examine(runner, run.results, failing, shrink)
        described = failure.describe_case(found, runner.load, runner.device)
        error, known = found.result.comparison.run_error, None
        mistake: str | None
        if found.earlier or not found.repeats:
            mistake = STATEFUL if found.earlier else UNSTEADY
        elif error and error.kind == "forbidden":
            mistake = described.message
        elif name and self.mistakes:
            mistake, known = self.mistakes.sentences[name], name
        else:
            mistake = self._diagnose(found.result, run.results, failing)
        printed = run.printed if found.printed is None else found.printed
        return Explanation(described, mistake, known, printed)

    def _diagnose(
        self, shown: CaseResult, results: list[CaseResult], failing: list[CaseResult]
    ) -> str | None:
        """What can be said without knowing the problem."""
        if shown.comparison.kind == "check":
            return failure.make_sentence(shown.comparison.text)
        for each in failing:
            if each.comparison.kind == "check":
                return failure.make_sentence(f"in another case, {each.comparison.text}")
        pattern = patterns.find_pattern([each for each in results if not each.comparison.passed])
        condition = conditions.find_condition(results, self.problem.signature.defaults)
        return " ".join(filter(None, [pattern, condition])) or None

    def _examine(
        self, runner: CaseRunner, results: list[CaseResult], failing: list[CaseResult], shrink: bool
    ) -> tuple[Counterexample, str | None]:
        """The call to show, and the name of the known mistake."""
        mistakes = self.mistakes if runner.device.has_values else None
        if mistakes and shrink:
            with ThreadPoolExecutor(1) as pool:  # each mostly waits for a process of its own
                naming = pool.submit(mistakes.identify, results)
                return counterexample.find(runner, failing, results, self.problem), naming.result()
        # Outputs that match a known mistake's depend on no earlier call, so need no replay.
        if mistakes and (name := mistakes.identify(results)):
            return Counterexample(counterexample.pick_clearest(failing)), name
        return counterexample.find(runner, failing, results, None), None

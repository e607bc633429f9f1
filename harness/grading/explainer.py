"""Adds to a failing result what teaches: the smallest failing call, and a diagnosis."""

from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from harness.grading import conditions, counterexample, failure, findings
from harness.grading.counterexample import Counterexample
from harness.grading.mistakes import KnownMistakes
from harness.grading.result import Failure, Result
from harness.grading.trial import Marked, Trial
from harness.judge.oracle import Oracle
from harness.runner.messages import Submission, Trouble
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

    def of_loading(self, trouble: Trouble, submission: Submission) -> Failure:
        return failure.of_trouble(trouble, submission)

    def explain(
        self,
        result: Result,
        trial: Trial,
        marked: list[Marked],
        failing: list[Marked],
        shrink: bool,
    ) -> Result:
        """`marked` is every visible case, and `failing` those that give the verdict."""
        if unwritten := findings.unwritten(marked):
            return replace(result, mistake=unwritten)
        found, name = self._examine(trial, marked, failing, shrink)
        result = replace(
            result,
            failure=failure.of_case(found, trial.load, trial.device),
            printed=result.printed if found.printed is None else found.printed,
        )
        if found.earlier or not found.repeats:
            return replace(result, mistake=STATEFUL if found.earlier else UNSTEADY)
        if result.verdict == "forbidden" and result.failure:
            return replace(result, mistake=result.failure.message)
        if name and self.mistakes:
            return replace(result, mistake=self.mistakes.sentences[name], known_mistake=name)
        wrong = [each for each in marked if not each.mark.passed]
        general = [
            findings.pattern(wrong),
            conditions.condition(marked, self.problem.signature.defaults),
        ]
        if found.marked.mark.kind == "check":
            general = [failure.sentence(found.marked.mark.text)]
        elif checks := [each.mark.text for each in failing if each.mark.kind == "check"]:
            general = [failure.sentence(f"in another case, {checks[0]}")]
        return replace(result, mistake=" ".join(filter(None, general)) or None)

    def _examine(
        self, trial: Trial, marked: list[Marked], failing: list[Marked], shrink: bool
    ) -> tuple[Counterexample, str | None]:
        """The call to show, and the name of the known mistake."""
        if not self.mistakes or trial.device == "meta":
            return counterexample.find(trial, failing, marked, None), None
        if not shrink:
            # Outputs that match a known mistake's depend on no earlier call, so need no replay.
            if name := self.mistakes.name_of(marked):
                return Counterexample(counterexample.clearest(failing)), name
            return counterexample.find(trial, failing, marked, None), None
        with ThreadPoolExecutor(1) as pool:  # each mostly waits for a process of its own
            naming = pool.submit(self.mistakes.name_of, marked)
            return counterexample.find(trial, failing, marked, self.problem), naming.result()

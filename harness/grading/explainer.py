"""Adds to a failing result what teaches: the smallest failing call, and a diagnosis."""

from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from harness.grading import conditions, counterexample, failure, findings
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
        """`marked` is every visible case, and `failing` those with the gravest verdict."""
        if unwritten := findings.unwritten(marked):
            return replace(result, mistake=unwritten)
        judges_values = trial.device != "meta"
        shrinks = shrink and self.mistakes and judges_values
        naming = self.mistakes if judges_values and result.verdict != "forbidden" else None
        with ThreadPoolExecutor(1) as pool:  # each mostly waits for a process of its own
            matching = pool.submit(naming.matching, marked) if naming else None
            found = counterexample.find(trial, failing, marked, self.problem if shrinks else None)
        result = replace(
            result,
            failure=failure.of_case(found, trial.load, trial.device),
            printed=result.printed if found.printed is None else found.printed,
        )
        if found.earlier or not found.repeats:
            return replace(result, mistake=STATEFUL if found.earlier else UNSTEADY)
        if result.verdict == "forbidden" and result.failure:
            return replace(result, mistake=result.failure.message)
        if naming and matching:
            match matching.result():
                case [name]:
                    sentence = naming.sentences[name]
                    return replace(result, mistake=sentence, known_mistake=name)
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

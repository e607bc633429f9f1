"""Explains a failing run. To add a diagnosis that holds for any problem, see `patterns.py`."""

from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from harness.feedback import conditions, cost, counterexample, failure, patterns
from harness.feedback.counterexample import Counterexample
from harness.feedback.faulty_line import LineFinder
from harness.feedback.known_mistakes import KnownMistakes, Match
from harness.grading.case_runner import CaseResult, CaseRun, CaseRunner
from harness.grading.result import Explanation, OtherFailure, Suspect
from harness.grading.symptoms import Symptom, classify
from harness.oracle.client import Oracle
from harness.spec.problem import Problem

STATEFUL = (
    "The last call is right when it comes first. Something kept from an earlier call, such as a "
    "cache keyed on too little, spoils it."
)
UNSTEADY = "This call failed once and passed when it was repeated: the result is not repeatable."
MAX_OTHERS = 4


class Explainer:
    """Without an `oracle`, as for a pack, it names no known mistake and points at no line."""

    def __init__(self, problem: Problem, oracle: Oracle | None) -> None:
        self.problem = problem
        self.mistakes = KnownMistakes(problem, oracle) if oracle else None
        self.lines = LineFinder(problem, oracle) if oracle else None

    def explain(
        self, runner: CaseRunner, run: CaseRun, symptoms: list[Symptom], shrink: bool
    ) -> Explanation:
        """The first of the `symptoms` is shown in full."""
        if error := run.loaded.run_error:
            described = failure.describe_error(error, runner.load.submission)
            return Explanation(described, printed=run.printed)
        if unanswered := patterns.detect_unanswered(run.results):
            return Explanation(mistake=unanswered, printed=run.printed)
        submission = runner.load.submission
        costly = [each for each in symptoms if classify(each.failing[0]) == "cost"]
        if not (wrong := [each for each in symptoms if classify(each.failing[0]) != "cost"]):
            return replace(cost.explain_cost(run.results, costly, submission), printed=run.printed)
        # An efficiency group's cases are large, and so are looked at only if they alone are wrong.
        plain = [each for each in run.results if not each.bank_case.is_efficiency]
        results = run.results if wrong[0].failing[0].bank_case.is_efficiency else plain
        results = [each for each in results if each.comparison.kind != "cost"]
        explained = self._explain_wrong(runner, results, wrong, shrink)
        others = cost.list_other_costs(run.results, costly, submission)
        return replace(explained, other_failures=[*explained.other_failures, *others])

    def _explain_wrong(
        self, runner: CaseRunner, results: list[CaseResult], symptoms: list[Symptom], shrink: bool
    ) -> Explanation:
        found, match, suspect = self._examine(runner, results, symptoms[0], shrink)
        described = failure.describe_case(found, runner)
        error, known = found.result.comparison.run_error, None
        mistake: str | None
        if found.earlier or not found.repeats:
            mistake = STATEFUL if found.earlier else UNSTEADY
        elif error and error.kind == "forbidden":
            mistake = described.message
        elif match:
            mistake, known = match.sentence, match.name
        else:
            mistake = self._diagnose(found.result, results, symptoms)
        whole = match and match.explains_all
        others = [] if whole else self._list_others(runner, results, symptoms, match)
        return Explanation(described, mistake, known, found.result.printed, suspect, others)

    def _examine(
        self, runner: CaseRunner, results: list[CaseResult], main: Symptom, shrink: bool
    ) -> tuple[Counterexample, Match | None, Suspect | None]:
        """The call to show, the known mistake and the faulty line."""
        if not (self.mistakes and self.lines and runner.device.has_values):
            return counterexample.find(runner, main.failing, results, None), None, None
        traceable = [] if self.problem.is_triton else main.failing  # a kernel's values are not
        with ThreadPoolExecutor(1) as pool:  # which mostly waits for the oracle
            naming = pool.submit(self.mistakes.identify, results, main)
            if shrink:  # which takes long enough to hide this
                pool.submit(self.lines.prepare, traceable)
            prints = any(each.printed for each in results)  # only a replay shows one call's
            if shrink or prints or not naming.result():
                problem = self.problem if shrink else None
                found = counterexample.find(runner, main.failing, results, problem)
            else:  # outputs that match a known mistake's depend on no earlier call
                found = Counterexample(counterexample.pick_clearest(main.failing))
        is_steady = found.repeats and not found.earlier
        return found, naming.result(), self.lines.find(runner, traceable) if is_steady else None

    def _diagnose(
        self, shown: CaseResult, results: list[CaseResult], symptoms: list[Symptom]
    ) -> str | None:
        """What can be said of the main symptom without knowing the problem."""
        if shown.comparison.kind == "check":
            return failure.make_sentence(shown.comparison.text)
        kind, edges = classify(symptoms[0].failing[0]), symptoms[0].failing[0].bank_case.edges
        failing = [each for each in results if not each.comparison.passed]
        alike = [each for each in failing if classify(each) == kind]
        if not edges:  # a case on an edge may fail for the edge's sake
            alike = [each for each in alike if not each.bank_case.edges]
        only = len(alike) == len(failing)
        evidence = [*alike, *(each for each in results if each.comparison.passed)]
        pattern = patterns.find_pattern(alike, only)
        condition = conditions.find_condition(evidence, self.problem, only)
        return " ".join(filter(None, [pattern, condition])) or None

    def _list_others(
        self,
        runner: CaseRunner,
        results: list[CaseResult],
        symptoms: list[Symptom],
        main: Match | None,
    ) -> list[OtherFailure]:
        """One line for each further way of failing, each failing edge, and each known mistake."""
        mistakes = self.mistakes if runner.device.has_values else None
        first = symptoms[0].failing[0]
        kinds, uses = {classify(first)}, {conditions.outline(first.bank_case.case)}
        groups, named = {symptoms[0].group}, {main.name} if main else set()
        others: list[OtherFailure] = []
        for symptom in (each for each in symptoms[1:] if not _is_knock_on(each.failing[0])):
            first = symptom.failing[0]
            use, is_edge = conditions.outline(first.bank_case.case), first.bank_case.edges
            is_new = classify(first) not in kinds or (is_edge and symptom.group not in groups)
            # Beside a known mistake, other steps may show a second one that looks the same.
            may_differ = main and use not in uses and len(uses) < MAX_OTHERS
            if len(others) == MAX_OTHERS or not (is_new or may_differ):
                continue
            groups.add(symptom.group)
            kinds.add(classify(first))
            uses.add(use)
            match = mistakes.identify_in_group(results, symptom) if mistakes else None
            if match.name not in named if match else is_new:
                named.update([match.name] if match else [])
                clearest = Counterexample(counterexample.pick_clearest(symptom.failing))
                described = failure.describe_case(clearest, runner)
                sentence = match.sentence if match else None
                others.append(failure.summarise(described, symptom.group, sentence))
        return others


def _is_knock_on(failed: CaseResult) -> bool:
    """Whether a step trips over a missing part or a wrong type, which the main failure shows."""
    error = failed.comparison.run_error
    if not error or error.frames or error.kind != "raised":
        return False
    is_example = failed.bank_case.choices is None
    return is_example or not (error.missing or "RuntimeError" in error.types)

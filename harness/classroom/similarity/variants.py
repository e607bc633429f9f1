"""Finds out whether a wrong answer is a right one to a classmate's variant."""

import ast
from contextlib import suppress

from harness.errors import ProblemError
from harness.sandbox.budget import Budget
from harness.service.drafts import Attempts
from harness.service.grader import Grader
from harness.spec import variants
from harness.spec.ids import ProblemId
from harness.submission.definitions import list_statements
from harness.submission.reading import CandidateFile

MAX_GUESSES = 2
PROBE_CASES = 8  # most wrong guesses fail among these, which costs far less than a whole grade


def find_solved_variant(
    grader: Grader, attempts: Attempts, rivals: list[str], budget: Budget
) -> str:
    """The variant among `rivals` that the answer passes. Only the likeliest few are tried."""
    best = attempts.best
    draft = next((draft for draft, result in attempts.tried if result.file == best.file), None)
    others = [rival for rival in rivals if rival != best.problem]
    if not (others and best.verdict == "wrong-answer" and draft and draft.submission):
        return ""
    for guess in _rank_guesses(grader, best.problem or "", others, draft)[:MAX_GUESSES]:
        with suppress(ProblemError):  # it is reported for those who were given it
            other = grader.load(guess)
            runner = other.make_runner(draft.submission, budget=budget)
            cases = [case for case in other.bank.cases if case.runs_on(grader.device)]
            probe = runner.run_cases(cases[:: max(1, len(cases) // PROBE_CASES)])
            if probe.results and all(result.comparison.passed for result in probe.results):
                again = grader.grade_drafts([draft], guess, [other.problem.entry], budget)
                if again.best.passed:
                    return guess
    return ""


def _rank_guesses(grader: Grader, own: str, others: list[str], draft: CandidateFile) -> list[str]:
    """First one that the file is marked for, then by the values in its code, then the nearest."""
    problem = grader.load(own).problem
    nodes = (node for statement in list_statements(draft) for node in ast.walk(statement))
    written = {node.value for node in nodes if isinstance(node, ast.Constant)}

    def rank(name: str) -> tuple[bool, int, int]:
        values = variants.choose(problem.spec.parameters, ProblemId.parse(name).settings)
        changed = {key: value for key, value in values.items() if value != problem.variant[key]}
        signs = sum((v in written) - (problem.variant[k] in written) for k, v in changed.items())
        return name in draft.contents.markers, signs, -len(changed)

    return sorted(others, key=rank, reverse=True)

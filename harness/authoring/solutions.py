"""Grades a problem's own solutions: the right ones must pass, and each mistake be named."""

from dataclasses import dataclass, field

import click

from harness.authoring.sieve import in_turns
from harness.grading.grader import Grader
from harness.grading.result import Result
from harness.report import terminal
from harness.report.starter import starter_of
from harness.report.text import indent
from harness.runner.messages import Submission
from harness.spec.reference import marks_of, reference_source, solution_of

FIRST_CASES = 30


@dataclass
class Audit:
    findings: list[str] = field(default_factory=list)
    most_used: float = 0.0  # of its allowance, by a right solution
    excesses: list[float] = field(default_factory=list)  # over its allowance, by each mistake


def audit_solutions(grader: Grader, *, naming: bool = True) -> Audit:
    """Without `naming`, a mistake is let go as soon as a few cases show that it fails."""
    problem, audit = grader.problem, Audit()
    marks = marks_of(problem)
    whole = Submission(problem.reference_file, reference_source(problem).encode())
    shown = Submission("the solution above the first mark", solution_of(problem).encode())
    for submission, name in [(shown, problem.entry), *((whole, name) for name in marks.right)]:
        result = grader.grade(submission, name)
        if result.passed:
            audit.most_used = max(audit.most_used, result.margin or 0)
        else:
            audit.findings.append(f"`{name}` should pass:\n{_shown(result)}")
    first = [] if naming else in_turns(grader.bank.entries)[:FIRST_CASES]
    for name in marks.mistakes:
        if first and not all(m.mark.passed for m in grader.trial(whole, name).sit(first).marked):
            continue
        result = grader.grade(whole, name, shrink=False)
        if result.passed:
            audit.findings.append(f"the mistake `{name}` passes; widen the inputs or add a group")
        elif naming and result.known_mistake != name and _fails_in_sight(result):
            audit.findings.append(
                f"the mistake `{name}` fails but is not named; another may give the same "
                f"outputs:\n{_shown(result)}"
            )
        if result.margin and result.failure:
            audit.excesses.append(result.margin)
    result = grader.grade(Submission("the starter", starter_of(problem).encode()), shrink=False)
    if result.score or not result.groups:
        audit.findings.append(f"the starter should run and score 0:\n{_shown(result)}")
    return audit


def _shown(result: Result) -> str:
    return indent(click.unstyle(terminal.render(result)), 2)


def _fails_in_sight(result: Result) -> bool:
    """Hidden cases give no feedback, so a mistake that fails only those cannot be named."""
    return not result.groups or any(not (g.passed or g.hidden) for g in result.groups)

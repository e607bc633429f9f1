"""Grades a problem's own solutions: the right ones must pass, and each mistake be named."""

from dataclasses import dataclass, field
from pathlib import Path

import click

from harness.authoring import efficiency
from harness.authoring.mutant_runner import interleave_groups
from harness.grading.result import Result
from harness.report import terminal
from harness.report.starter import make_starter
from harness.report.text import indent
from harness.service.follow_through import use_staffs
from harness.service.placing import choose_drafts, read_project
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_solution, read_with_imports, require_readable
from harness.spec.problem import Problem
from harness.spec.reference import read_marks, reference_source
from harness.submission.model import Submission
from harness.submission.reading import read_candidate
from harness.submission.tree import is_code

FIRST_CASES = 30
NO_FOLLOW_THROUGH = (
    "the solution fails when its earlier parts run in another process, so no student would get "
    "follow-through credit; use only their functions and declared methods"
)


@dataclass
class Audit:
    findings: list[str] = field(default_factory=list)
    most_used: float = 0.0  # the largest share of its allowance that a right solution uses
    excesses: list[float] = field(default_factory=list)  # each mistake's error over its allowance
    costs_within: list[float] = field(default_factory=list)  # as shares of their limits
    costs_beyond: list[float] = field(default_factory=list)

    def note_costs(self, name: str, result: Result, too_slow_for: list[str]) -> None:
        self.findings += efficiency.find_tight_fits(name, result, too_slow_for)
        for cost in (each for each in result.costs if each.count is not None):
            shares = self.costs_beyond if cost.group in too_slow_for else self.costs_within
            shares.append(cost.share)


def audit_solutions(grader: ProblemGrader, *, naming: bool) -> Audit:
    """Without `naming`, a mistake only has to fail, which a few cases usually show."""
    problem, audit = grader.problem, Audit()
    marks = read_marks(problem)
    whole = read_with_imports(problem, Path(problem.reference_file).name, reference_source(problem))
    shown = read_solution(problem)
    for submission, name in [(shown, problem.entry), *((whole, name) for name in marks.right)]:
        result = grader.grade(submission, name)
        if result.passed:
            audit.most_used = max(audit.most_used, result.margin or 0)
            audit.note_costs(name, result, [])
        else:
            audit.findings.append(f"`{name}` should pass:\n{_render(result)}")
    audit.findings += efficiency.find_unproven_groups(problem, marks)
    for name, groups in marks.slow.items():
        if efficiency.is_caught_by(result := grader.grade(whole, name), groups):
            audit.note_costs(name, result, groups)
        else:
            text = f"`{name}` should be right, and too costly for {' and '.join(groups)} alone"
            audit.findings.append(f"{text}:\n{_render(result)}")
    if problem.parts:
        runner = use_staffs(problem, problem.parts, grader.make_runner(shown))
        if not (result := grader.grade_runner(runner, shrink=False)).passed:
            audit.findings.append(f"{NO_FOLLOW_THROUGH}:\n{_render(result)}")
    first = [] if naming else interleave_groups(grader.bank.cases)[:FIRST_CASES]
    for name in marks.mistakes:
        results = grader.make_runner(whole, name).run_cases(first).results if first else []
        if not all(each.comparison.passed for each in results):
            continue
        result = grader.grade(whole, name, shrink=False)
        if result.passed:
            audit.findings.append(f"the mistake `{name}` passes; widen the inputs or add a group")
        elif naming and result.known_mistake != name and _fails_visibly(result):
            audit.findings.append(
                f"the mistake `{name}` fails but is not named; another may give the same "
                f"outputs:\n{_render(result)}"
            )
        if result.margin and result.failure:
            audit.excesses.append(result.margin)
    result = grader.grade(_read_starter(problem), shrink=False)
    if result.score or not result.groups:
        audit.findings.append(f"the starter should run and score 0:\n{_render(result)}")
    return audit


def _read_starter(problem: Problem) -> Submission:
    if not problem.tree:
        return Submission.from_text("the starter", make_starter(problem))
    tree = read_project(problem)
    files = [read_candidate(path, tree) for path in tree.paths if is_code(path)]
    if not files:
        problem.refuse([(("project",), "it holds no code to start from")])
    return require_readable(choose_drafts(files, problem, [])[0])


def _render(result: Result) -> str:
    return indent(click.unstyle(terminal.render(result)), 2)


def _fails_visibly(result: Result) -> bool:
    """Hidden cases give no feedback, so a mistake that fails only those cannot be named."""
    return not result.groups or any(not (g.passed or g.hidden) for g in result.groups)

"""All that the HTML of a problem shows."""

from dataclasses import dataclass

from harness.report.computing import Computer
from harness.report.drawing import Figure, figure
from harness.report.page import Page, page_of
from harness.report.pictures import numbers_of
from harness.report.starter import starter_of
from harness.spec.problem import Problem


@dataclass(frozen=True)
class Sheet:
    problem: Problem
    page: Page
    figures: list[Figure]
    starter: str


def sheet_of(problem: Problem, computer: Computer) -> Sheet:
    figures = list(map(figure, problem.spec.pictures, numbers_of(problem, computer)))
    page = page_of(problem, computer)
    return Sheet(problem, page, figures, starter_of(problem))

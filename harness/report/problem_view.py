"""All that the HTML of a problem shows."""

from dataclasses import dataclass

from harness.report.drawing import Figure, lay_out_figure
from harness.report.page import Page, build_page
from harness.report.pictures import compute_pictures
from harness.report.starter import make_starter
from harness.service.grader import Grader
from harness.spec.problem import Problem


@dataclass(frozen=True)
class ProblemView:
    problem: Problem
    page: Page
    figures: list[Figure]
    starter: str


def build_view(problem: Problem, grader: Grader) -> ProblemView:
    figures = list(map(lay_out_figure, problem.spec.pictures, compute_pictures(problem, grader)))
    return ProblemView(problem, build_page(problem, grader), figures, make_starter(problem))

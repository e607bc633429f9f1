"""What a problem's page says, whether it is shown in a terminal or a browser."""

import os
from contextlib import closing

from msgspec import Struct

from harness.cache import cached
from harness.report.inputs import (
    InputRow,
    describe_input,
    describe_made_arguments,
    list_arguments,
    list_sizes,
)
from harness.report.rules import list_rules
from harness.service.grader import Grader
from harness.spec.problem import Problem
from harness.spec.reference import reference_source


class ShownExample(Struct, frozen=True):
    call: str
    output: str
    explanation: str


class Page(Struct, frozen=True):
    arguments: list[InputRow]
    sizes: list[InputRow]
    rules: list[str]  # in Markdown
    examples: list[ShownExample]


def build_page(problem: Problem, grader: Grader) -> Page:
    """Runs the reference the first time, since YAML cannot say which type an output has."""
    read: set[str] = set()

    def build() -> Page:
        from harness.cases.coverage import find_wider_groups
        from harness.report.examples import show_examples

        spec = problem.spec
        arguments = list_arguments(spec)
        sizes = list_sizes(spec, arguments)
        with closing(grader.load(problem.id)) as loaded:
            calls, outputs = show_examples(loaded)
            read.update(loaded.oracle.files_read)
        wider = find_wider_groups(problem, [*arguments, *sizes])
        explanations = (example.explanation for example in spec.examples)
        return Page(
            [describe_input(spec, name, wider[name]) for name in arguments]
            + describe_made_arguments(spec),
            [describe_input(spec, name, wider[name]) for name in sizes],
            list(list_rules(spec)),
            list(map(ShownExample, calls, outputs, explanations)),
        )

    source = os.path.isfile(problem.reference_file) and reference_source(problem)
    return cached("pages", [problem, source], Page, build, read)

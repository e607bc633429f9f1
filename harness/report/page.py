"""What a problem's page says, whether it is shown in a terminal or a browser."""

from collections.abc import Iterable
from contextlib import closing

from msgspec import Struct

from harness.cache import cached
from harness.report.inputs import (
    InputRow,
    describe_constraint,
    describe_input,
    list_arguments,
    list_sizes,
)
from harness.service.grader import Grader
from harness.spec import model
from harness.spec.domains import as_list
from harness.spec.problem import Problem
from harness.spec.reference import reference_source

FREEDOMS = {
    "sign": "the sign of each row",
    "permutation": "the order of its rows",
    "relabelling": "the names of its labels",
}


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
            [describe_input(spec, name, wider[name]) for name in arguments],
            [describe_input(spec, name, wider[name]) for name in sizes],
            _list_rules(spec),
            list(map(ShownExample, calls, outputs, explanations)),
        )

    source = problem.reference_file and reference_source(problem)
    return cached("pages", [problem, source], Page, build, read)


def _list_rules(spec: model.Spec) -> list[str]:
    groups = [group for group in spec.groups.values() if not group.hidden]
    rules = list(map(describe_constraint, spec.constraints))
    if holders := dict.fromkeys(holder for group in groups for holder in group.gradients):
        rules.append(f"Gradients are compared, with respect to {_quote_names(holders)}.")
    for code, rule in spec.compare.items():
        ways = " and ".join(FREEDOMS[each] for each in as_list(rule.up_to))
        how = f"up to {ways}" if ways else f"through {_quote_names(as_list(rule.by))}"
        rules.append(f"`{code}` has more than one right value. It is compared {how}.")
    targets = dict.fromkeys(pair for group in groups for pair in group.targets.items())
    rules += (f"Target “{name}”: `{condition.strip()}`." for name, condition in targets)
    if spec.forbids:
        rules.append(f"Forbidden, as function, method or module: {_quote_names(spec.forbids)}.")
    if any(isinstance(domain, model.ArrayOf) for domain in spec.arguments.values()):
        but = f", except {_quote_names(spec.changes)}" if spec.changes else ""
        array = "An array" if spec.arrays == "numpy" else "A tensor"
        rules.append(
            f"Inputs must be left unchanged{but}. {array} need not be contiguous: it may be the "
            "leading corner of a larger one."
        )
    if spec.builds_on:
        rules.append(
            f"This builds on {_quote_names(spec.builds_on)}. If your answer there is wrong, the "
            "staff's takes its place here, so that a mistake counts once."
        )
    if spec.limits.processes:
        rules.append(
            f"It may start {spec.limits.processes} processes, which share the limits below."
        )
    if spec.data:
        rules.append(f"These files can be read: {_quote_names(spec.data)}.")
    if spec.provided:
        rules.append(f"The course's copies replace yours of {_quote_names(spec.provided)}.")
    rules.append(f"Each case may take {spec.limits.seconds:g} s and {spec.limits.memory_mb} MB.")
    return rules


def _quote_names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)

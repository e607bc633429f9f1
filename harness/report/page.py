"""What a problem's page says, whether it is shown in a terminal or a browser."""

import re
from contextlib import closing
from typing import Any

from msgspec import Struct

from harness.cache import cached
from harness.service.grader import Grader
from harness.spec import model
from harness.spec.domains import as_list, get_domains, list_shapes
from harness.spec.problem import Problem
from harness.spec.reference import reference_source


class InputRow(Struct, frozen=True):
    name: str
    kind: str  # array, integer, number …
    range: str
    about: str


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
    """Needs torch only the first time, and only if an example's output is not stated."""
    stated = all(e.output is not None or e.raises for e in problem.spec.examples)

    read: set[str] = set()

    def build() -> Page:
        if stated:
            return _assemble_page(problem, [example.output for example in problem.spec.examples])
        from harness.oracle.bank_builder import derive_written_cases, format_output

        with closing(grader.load(problem.id).oracle) as oracle:
            examples = derive_written_cases(problem, "examples", oracle)
        read.update(oracle.files_read)
        return _assemble_page(problem, [format_output(example.expected) for example in examples])

    return cached("pages", [problem, stated or reference_source(problem)], Page, build, read)


def _assemble_page(problem: Problem, outputs: list[Any]) -> Page:
    from harness.cases.examples import make_example_case
    from harness.cases.expressions import BadInputs
    from harness.cases.script import script
    from harness.spec.signature import parse_signature

    spec = problem.spec
    examples = []
    for index, (example, output) in enumerate(zip(spec.examples, outputs, strict=True)):
        try:
            call = script([make_example_case(problem, example)])
        except BadInputs as error:
            problem.refuse([(("examples", index), str(error))])
        text = f"raises {example.raises}" if example.raises else _format_rows(output)
        examples.append(ShownExample(call, text, example.explanation))
    # Names that only the steps use are listed if the author described them.
    signatures = [problem.signature, *map(parse_signature, spec.methods)]
    named = [name for signature in signatures for name in signature.parameters]
    domains = get_domains(spec)
    listed = [n for n in dict.fromkeys([*named, *spec.arguments]) if n in domains]
    if set(named) - {"device"} <= domains.keys():  # else every listed name may be needed
        listed = [name for name in listed if name in named or domains[name].about]
    arguments, rules = [_describe_input(name, domains[name]) for name in listed], _list_rules(spec)
    sizes = [_describe_input(name, size) for name, size in spec.sizes.items() if name not in listed]
    # A size that only some group uses would mean nothing to the reader.
    described = (f"{row.range} {row.about}" for row in arguments + sizes)
    text = " ".join([spec.statement, spec.returns, *rules, *described])
    words = set(re.findall(r"[^\W_]\w*", text))
    sizes = [size for size in sizes if size.name in words or size.about]
    return Page(arguments, sizes, rules, examples)


def _format_rows(output: Any, depth: int = 1) -> str:
    """A matrix gets a line for each row."""
    if isinstance(output, list) and any(isinstance(row, list) for row in output):
        if len(flat := repr(output)) <= 48:
            return flat
        return "[" + f",\n{' ' * depth}".join(_format_rows(row, depth + 1) for row in output) + "]"
    return repr(output)


def _describe_input(name: str, domain: model.Domain) -> InputRow:
    tag = str(domain.__struct_config__.tag)
    kind = {"computed": "value", "python": "object", "custom": "value"}.get(tag, tag)
    return InputRow(name, kind, _describe_range(domain), domain.about)


def _describe_range(domain: model.Domain) -> str:
    match domain:
        case model.ArrayOf():
            shapes = (
                ", ".join(map(str, s)) + "," * (len(s) == 1 and s != ["..."])
                for s in list_shapes(domain)
            )
            text = f"{' or '.join(as_list(domain.dtype))}, shape "
            text += " or ".join(f"({shape})".replace("...", "…") for shape in shapes)
            text += "" if domain.min is None else f", in {_format_interval(domain.min, domain.max)}"
        case model.Integer():
            steps: dict[model.Size, str] = {1: "", 2: "even, "}
            step = steps.get(domain.multiple_of, f"a multiple of {domain.multiple_of}, ")
            text = f"{step}in {_format_interval(domain.min, domain.max)}"
        case model.Number():
            kinds = "" if isinstance(domain, model.Float) else "int or float, "
            text = f"{kinds}in {_format_interval(domain.min, domain.max)}"
        case model.Boolean():
            text = "True or False"
        case model.Choice():
            text = ", ".join(map(repr, domain.values))
        case model.Text():
            text = f"length in {_format_interval(*domain.length)}"
        case model.TupleOf():
            text = f"({'; '.join(map(_describe_item, domain.items))})"
        case model.ListOf():
            text = f"length in {_format_interval(*domain.length)}; each {_describe_item(domain.of)}"
        case model.Either():
            text = " or ".join(map(_describe_item, domain.options))
        case model.Computed():
            text = domain.value if len(domain.value) <= 32 else ""
        case model.Built():
            names = as_list(domain.code)
            are_plain = all(name.replace(".", "").isidentifier() for name in names)
            text = ", ".join(names) if are_plain else ""
        case model.Custom():
            text = ""
    return f"{text}, or None".removeprefix(", or ") if domain.optional else text


def _describe_item(domain: model.Domain) -> str:
    accepted = _describe_input("", domain)
    return accepted.range if accepted.kind == "value" else f"{accepted.kind} {accepted.range}"


def _format_interval(*bounds: object) -> str:
    return f"[{', '.join(f'{b:.10g}' if isinstance(b, float) else str(b) for b in bounds)}]"


def _list_rules(spec: model.Spec) -> list[str]:
    groups = [group for group in spec.groups.values() if not group.hidden]
    rules = [f"Inputs meet `{constraint}`." for constraint in spec.constraints]
    if holders := dict.fromkeys(holder for group in groups for holder in group.gradients):
        rules.append(f"Gradients are compared, with respect to {_quote_names(holders)}.")
    if spec.forbids:
        rules.append(f"Forbidden, as function, method or module: {_quote_names(spec.forbids)}.")
    if any(isinstance(domain, model.ArrayOf) for domain in spec.arguments.values()):
        but = f", except {_quote_names(spec.changes)}" if spec.changes else ""
        rules.append(
            f"Inputs must be left unchanged{but}. A tensor need not be contiguous: it may be the "
            "leading corner of a larger one."
        )
    rules.append(f"Each case may take {spec.limits.seconds:g} s and {spec.limits.memory_mb} MB.")
    return rules


def _quote_names(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)

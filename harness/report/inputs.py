"""What a problem's inputs may be, in a learner's words."""

import io
import re
import tokenize
from collections.abc import Collection, Iterator

from msgspec import Struct

from harness.spec import model
from harness.spec.domains import as_list, get_domains, list_shapes, resolve_domains
from harness.spec.signature import list_assigned, parse_signatures

MAX_EXPRESSION = 32  # characters; a longer one says nothing at a glance
WORD = re.compile(r"[^\W_]\w*")
ELEMENT_LIMIT = re.compile(r"(\w+)\.size <= (\d+)")


class InputRow(Struct, frozen=True):
    name: str
    kind: str  # tensor, int, list …; empty where `range` or `about` says it all
    range: str
    about: str


def list_arguments(spec: model.Spec) -> list[str]:
    """Those of the entry and its methods, and other names in the steps that are described."""
    signatures = parse_signatures([*as_list(spec.signature), *spec.methods])
    named = [name for signature in signatures for name in signature.parameters]
    domains = get_domains(spec)
    listed = [name for name in dict.fromkeys([*named, *spec.arguments]) if name in domains]
    # An entry's argument that is no input comes from another entry, as a cache does.
    of_methods = {name for method in parse_signatures(spec.methods) for name in method.parameters}
    if not of_methods - {"device"} <= domains.keys():  # then every listed name may be needed
        return listed
    return [name for name in listed if name in named or domains[name].about]


def list_sizes(spec: model.Spec, arguments: Collection[str]) -> list[str]:
    """The sizes that the page uses. One that only a group uses would mean nothing to a reader."""
    domains = get_domains(spec)
    texts = [spec.returns, *map(describe_constraint, spec.constraints)]
    shown = {*arguments, *(name for name, size in spec.sizes.items() if size.about)}
    while True:
        rows = (describe_input(spec, name) for name in shown)
        text = " ".join([*texts, *(f"{row.range} {row.about}" for row in rows)])
        if not (more := spec.sizes.keys() & set(WORD.findall(text)) - shown):
            return [name for name in domains if name in shown and name not in arguments]
        shown |= more


def describe_input(spec: model.Spec, name: str, wider_groups: Collection[str] = ()) -> InputRow:
    """`wider_groups` are those whose cases go beyond what the input is declared to accept."""
    domains = get_domains(spec)
    kind, text = _describe(domains[name], spec)
    others: dict[str, list[str]] = {}
    private = domains.keys() - spec.sizes.keys() - set(list_arguments(spec))
    for group in wider_groups if text else ():
        other_kind, other = _describe(resolve_domains(spec, spec.groups[group])[name], spec)
        other = other if other_kind == kind else f"{other_kind} {other}".strip()
        other = other if private.isdisjoint(WORD.findall(other)) else ""
        others.setdefault(other or "other values too", []).append(f"“{group}”")
    for other, groups in others.items():
        text += f"; in the group{'s' * (len(groups) > 1)} {join_words(groups, 'and')}, {other}"
    return InputRow(name, kind, text, domains[name].about)


def describe_made_arguments(spec: model.Spec) -> list[InputRow]:
    """The entries' arguments that are no inputs, since `setup` makes them."""
    named = (name for each in parse_signatures(spec.signature) for name in each.parameters)
    made = list_assigned(spec.setup) - get_domains(spec).keys()
    about = "It is made before the call, as in the examples."
    return [InputRow(name, "", "", about) for name in dict.fromkeys(named) if name in made]


def describe_constraint(constraint: str) -> str:
    """In Markdown. A comment on the expression is the author's own wording of it."""
    if comments := read_comments(constraint):
        return comments
    if limit := ELEMENT_LIMIT.fullmatch(constraint):
        return f"`{limit[1]}` has at most {int(limit[2]):,} elements."
    return f"In every case, `{constraint.strip()}`."


def read_comments(expression: str) -> str:
    tokens = tokenize.generate_tokens(io.StringIO(expression.strip()).readline)
    return " ".join(token.string[1:].strip() for token in tokens if token.type == tokenize.COMMENT)


def _describe(domain: model.Domain, spec: model.Spec) -> tuple[str, str]:
    """Its kind and its range."""
    kind, text, names = "", "", get_domains(spec)
    match domain:
        case model.ArrayOf():
            kind = "NumPy array" if spec.arrays == "numpy" else "tensor"
            if spec.language == "triton" and domain.contiguous:  # a kernel has to know
                kind = "contiguous tensor"
            text = ", ".join(_describe_array(domain))
        case model.Integer():
            steps: dict[model.Size, str] = {1: "", 2: "even, "}
            step = steps.get(domain.multiple_of, f"a multiple of {domain.multiple_of}, ")
            kind, text = "int", step + _format_interval(domain.min, domain.max)
        case model.Number():
            kind = "float" if isinstance(domain, model.Float) else "int or float"
            text = _format_interval(domain.min, domain.max)
        case model.Boolean():
            kind, text = "bool", "True or False"
        case model.Choice():
            text = join_words(list(map(repr, domain.values)), "or")
        case model.Text():
            kind, text = "str", f"of {_format_length(*domain.length)} characters"
        case model.Bytes():
            kind, text = "bytes", f"of length {_format_length(*domain.length)}"
        case model.SetOf():
            kind, text = (
                "set",
                f"of up to {domain.length[1]} items, each: {_describe_part(domain.of, spec)}",
            )
        case model.DictOf():
            kind, text = getattr(domain, "name", "dict"), f"with {_describe_fields(domain, spec)}"
        case model.TupleOf():
            parts = (_describe_part(item, spec) for item in domain.items)
            kind, text = "tuple", f"({'; '.join(parts)})"
        case model.ListOf():
            each = _describe_part(domain.of, spec)
            kind, text = "list", f"of {_format_length(*domain.length)} items, each: {each}"
        case model.Either():
            text = join_words([_describe_part(option, spec) for option in domain.options], "or")
        case model.Computed() if len(domain.value) <= MAX_EXPRESSION:
            text = domain.value
        case model.Built() if all(_is_library_name(code, names) for code in as_list(domain.code)):
            text = join_words(as_list(domain.code), "or")
    return kind, f"{text}, or None".removeprefix(", ") if domain.optional else text


def _describe_array(array: model.ArrayOf) -> Iterator[str]:
    yield f"of {join_words(as_list(array.dtype), 'or')}"
    shapes = (
        ", ".join(map(str, shape)) + "," * (len(shape) == 1 and shape != ["..."])
        for shape in list_shapes(array)
    )
    yield "shape " + join_words([f"({shape})".replace("...", "…") for shape in shapes], "or")
    if array.min is not None:
        yield f"values {_format_interval(array.min, array.max)}"


def _describe_fields(domain: model.DictOf, spec: model.Spec) -> str:
    """How the grader computes a field is no concern of a learner's."""
    drawn = {k: each for k, each in domain.fields.items() if not isinstance(each, model.Computed)}
    words = [f"{k}: {_describe_part(drawn[k], spec)}" if k in drawn else k for k in domain.fields]
    return "; ".join(words) if drawn or not words else join_words(words, "and")


def _describe_part(domain: model.Domain, spec: model.Spec) -> str:
    return " ".join(filter(None, _describe(domain, spec))) or "an object"


def _is_library_name(code: str, names: Collection[str]) -> bool:
    """Such as `nn.SiLU`. Any other code is the grader's way to build the object."""
    parts = code.strip().split(".")
    return all(map(str.isidentifier, parts)) and parts[0] not in names


def _format_interval(*bounds: object) -> str:
    low, high = (f"{bound:.10g}" if isinstance(bound, float) else str(bound) for bound in bounds)
    return f"equal to {low}" if low == high else f"from {low} to {high}"


def _format_length(low: model.Size, high: model.Size) -> str:
    return str(low) if low == high else f"{low} to {high}"


def join_words(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))

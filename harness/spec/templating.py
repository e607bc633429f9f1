"""Fills a spec's templates. Jinja's sandbox keeps them from doing harm, but not from hanging."""

import re
from typing import Any

import jinja2
from jinja2 import nodes

from harness.spec import variants
from harness.spec.document import MAX_BYTES, Keys, SpecFault

LONE_NAME = re.compile(r"\{\{ *(\w+) *\}\}")
ALWAYS_TEXT = ("title", "when", "value", "code")
FILTERS = ("abs", "capitalize", "float", "int", "lower", "split", "string", "title", "upper")
WIDE_FORMAT = re.compile(r"%[^a-zA-Z%]*(\d{3}|\*)|%\(")


def fill_templates(data: Any, variant: variants.Variant, faults: list[SpecFault]) -> Any:
    """The data as this variant has it. A lone `{{ name }}` keeps its value's type."""

    def prepare(value: str, keys: Keys) -> Any:
        lone = LONE_NAME.fullmatch(value)
        if lone and lone[1] in variant and keys[-1] not in ALWAYS_TEXT:
            return variant[lone[1]]
        if excess := _find_unbounded(value, variant):
            text = f"a template may not use {excess}; write the text out, under `if`"
            faults.append((keys, text))
            return ""
        return value

    return variants.render(variants.map_templates(prepare, data), variant, faults)


def _find_unbounded(text: str, variant: variants.Variant) -> str | None:
    """What could make a template's work grow without bound."""
    jinja = jinja2.Environment(comment_start_string="{###", comment_end_string="###}")
    try:
        _Gauge(variant).size(jinja.parse(text))
    except jinja2.TemplateSyntaxError:  # rendering reports it
        return None
    except RecursionError:
        return "such deep nesting"
    except _Unbounded as what:
        return str(what)
    return None


class _Unbounded(Exception):
    """Its message names what the template may not use."""


class _Gauge:
    """Works out roughly how long a template's text can get, without running it."""

    def __init__(self, variant: variants.Variant) -> None:
        self.sizes = {name: len(str(value)) for name, value in variant.items()}
        self.texts = {name for name, value in variant.items() if isinstance(value, str)}

    def size(self, node: nodes.Node) -> int:
        match node:
            case nodes.Const(value=value) | nodes.TemplateData(data=value):
                return len(str(value)) + 1
            case nodes.Name(name=name):
                return self.sizes.get(name, 1)
            case nodes.Assign(target=target, node=value):
                names = {name.name for name in node.find_all(nodes.Name) if name.ctx == "store"}
                size = self.size(value)
                self.sizes |= {name: max(size, self.sizes.get(name, 0)) for name in names}
                if not (self.is_number(value) and isinstance(target, nodes.Name)):
                    self.texts |= names
                return 0
            case nodes.Output() | nodes.If():
                pass
            case nodes.Call(node=nodes.Getattr(attr=name)) if name in FILTERS:
                pass
            case nodes.Mod(left=nodes.Const(value=str(form))) if not WIDE_FORMAT.search(form):
                pass
            case nodes.Stmt() | nodes.Pow():
                raise _Unbounded("loops, macros or powers")
            case nodes.Call() | nodes.Filter() if getattr(node, "name", None) not in FILTERS:
                raise _Unbounded(f"calls or filters other than {', '.join(FILTERS)}")
            case nodes.Mul() | nodes.Mod() if not self.is_number(node):
                raise _Unbounded("`*` or `%` to make long texts")
        if (size := sum(map(self.size, node.iter_child_nodes()))) > MAX_BYTES:
            raise _Unbounded(f"over the limit of {MAX_BYTES:,} characters")
        return size

    def is_number(self, node: nodes.Node) -> bool:
        match node:
            case nodes.Const(value=value):
                return isinstance(value, int | float)
            case nodes.Name(name=name):
                return name not in self.texts
            case nodes.CondExpr(expr1=first, expr2=second):
                return all(map(self.is_number, filter(None, [first, second])))
            case nodes.BinExpr() | nodes.Neg():
                return all(map(self.is_number, node.iter_child_nodes()))
        return isinstance(node, nodes.Filter) and node.name in ("int", "float")

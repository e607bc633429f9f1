"""An author's Markdown and TeX, as HTML and MathML. Raw HTML in it stays text."""

import functools
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

from harness.report.line_breaks import split_formula

TYPESETTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


def to_html(text: str) -> Markup:
    return Markup(_make_parser().render(text))


def to_inline_html(text: str) -> Markup:
    """For a caption or a table's cell: no paragraph around it."""
    return Markup(_make_parser().renderInline(text.strip()))


def find_tex_faults(text: str) -> list[str]:
    """What is wrong with each formula that cannot be typeset."""
    faults = []
    for token in _find_formulae(_make_parser().parse(text)):
        try:
            TYPESETTER.convert_with_local_state(token.content, displaystyle=True)
        except LatexError as error:
            faults.append(f"cannot typeset `{' '.join(token.content.split())}`: {error}")
    return faults


def _find_formulae(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type.startswith("math_"):
            yield token
        yield from _find_formulae(token.children or [])


@functools.cache
def _make_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Without spaces and digits at its edges, "$5 and $6" is not maths.
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    for rule in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(rule, _typeset)
    return parser


def _typeset(_: object, tokens: list[Token], index: int, *__: Any) -> str:
    tex, display = tokens[index].content.strip(), tokens[index].type != "math_inline"
    try:
        whole = TYPESETTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError:  # `validate` reports it; a reader is best served by the source
        return f"<code>{escape(tex)}</code>"
    if not display:
        return whole
    try:
        equations = ["".join(map(_typeset_piece, pieces)) for pieces in split_formula(tex)]
    except LatexError:  # a piece needs its neighbour
        equations = [whole]
    inside = "".join(f'<span class="equation">{each}</span>' for each in equations)
    return f'<span class="formula">{inside}</span>'


def _typeset_piece(tex: str) -> str:
    return TYPESETTER.convert_with_local_state(tex, displaystyle=True)

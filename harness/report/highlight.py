"""Python, coloured for a page."""

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer()
FORMATTER = HtmlFormatter(nowrap=True, classprefix="py-")


def highlight_python(source: str) -> Markup:
    return Markup(highlight(source, LEXER, FORMATTER).rstrip("\n"))

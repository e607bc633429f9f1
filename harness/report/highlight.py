"""Python, coloured for a page."""

import re

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer()
FORMATTER = HtmlFormatter(nowrap=True, classprefix="py-")
SHORT_ROW = re.compile(r"\[[^][\n]{1,22}\],?")  # that fits on a phone, after an indent


def highlight_python(source: str) -> Markup:
    return Markup(highlight(source, LEXER, FORMATTER).rstrip("\n"))


def keep_rows_whole(value: str) -> Markup:
    """A printed matrix that must wrap then does so between its rows."""
    return Markup(SHORT_ROW.sub(r"<span>\g<0></span>", str(escape(value))))

"""The Jinja templates."""

import functools
import pkgutil
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from harness.places import bundled
from harness.report.text import safe

# Imported on first use: a starter file needs none of them.
FILTERS = {
    "markdown": "harness.report.markdown:to_html",
    "inline_markdown": "harness.report.markdown:to_inline_html",
    "heat_maps": "harness.report.heat:map_mismatch",
    "answer": "harness.report.values:format_answer",
    "python": "harness.report.highlight:highlight_python",
    "whole_rows": "harness.report.highlight:keep_rows_whole",
}


@functools.cache
def load_templates(overrides: Path | None = None) -> jinja2.Environment:
    """A template in `overrides` replaces the bundled one, and can extend it as `bundled/NAME`."""
    folders = [*filter(None, [overrides]), bundled("templates")]
    originals = jinja2.PrefixLoader({"bundled": jinja2.FileSystemLoader(folders[-1])})
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(folders), originals]),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {name: _import_on_call(where) for name, where in FILTERS.items()}
    environment.filters |= {"visible": safe, "sentence": format_sentence}
    return environment


def render_template(name: str, /, **values: Any) -> str:
    """Render a bundled template."""
    return load_templates().get_template(name).render(values)


def format_sentence(text: str) -> Markup:
    """Escape the text as HTML, and show what is between backticks as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(safe(text)))))


def _import_on_call(where: str) -> Callable[..., Any]:
    return lambda *arguments: pkgutil.resolve_name(where)(*arguments)

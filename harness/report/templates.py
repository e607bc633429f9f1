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
    "heat_maps": "harness.report.heat:compared",
    "python": "harness.report.highlight:python",
}


@functools.cache
def templates(overrides: Path | None = None) -> jinja2.Environment:
    """Those in `overrides` win, and can extend `bundled/NAME`. HTML is escaped."""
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
    environment.filters |= {name: _deferred(where) for name, where in FILTERS.items()}
    environment.filters |= {"visible": safe, "sentence": sentence}
    return environment


def render_template(name: str, /, **values: Any) -> str:
    """Render a bundled template."""
    return templates().get_template(name).render(values)


def sentence(text: str) -> Markup:
    """Plain text in which backticks, and nothing else, have a meaning."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(safe(text)))))


def _deferred(where: str) -> Callable[..., Any]:
    return lambda *arguments: pkgutil.resolve_name(where)(*arguments)

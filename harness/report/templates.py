"""The Jinja templates."""

import functools
from pathlib import Path

import jinja2

from harness.places import bundled


@functools.cache
def templates(overrides: Path | None = None) -> jinja2.Environment:
    """Those in `overrides` win over the bundled ones. HTML is escaped."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([*filter(None, [overrides]), bundled("templates")]),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

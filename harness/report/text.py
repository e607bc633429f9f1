"""Text for terminals. Control characters in what a user wrote are shown as escapes."""

import re

import click

# Control characters, and those that reorder a line.
UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def paint(text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    """Escape and style the text. `click.echo` removes the style when it writes to a pipe."""
    text = safe(text)
    styled = colour or bold or dim
    return click.style(text, fg=colour, bold=bold or None, dim=dim or None) if styled else text


def format_section(title: str, body: str) -> str:
    return f"{paint(title, bold=True)}\n{indent(body, 2)}"


def pluralise(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def indent(text: str, depth: int) -> str:
    return "\n".join(" " * depth + line if line else line for line in text.split("\n"))

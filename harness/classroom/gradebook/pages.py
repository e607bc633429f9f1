"""A student's feedback page."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from harness.classroom.assignment import sum_points
from harness.classroom.gradebook.listing import Line
from harness.classroom.gradebook.rows import Row
from harness.classroom.spreadsheets import format_number
from harness.grading.result import Result
from harness.report.templates import render_template


@dataclass
class Feedback:
    """What is shown of one submission. It omits faults' messages, which may quote a reference."""

    results: dict[str, Result] = field(default_factory=dict)  # by problem
    code: dict[str, dict[str, list[Line]]] = field(default_factory=dict)  # by problem, then part
    notes: list[str] = field(default_factory=list)


def mask_hidden_groups(result: Result) -> Result:
    """The result as a student may see it: a hidden group's name could give its cases away."""
    shown = [group for group in result.groups if not group.hidden]
    hidden = [group for group in result.groups if group.hidden]
    masked = [
        replace(group, name=f"group {place}", failed=0)
        for place, group in enumerate(hidden, len(shown) + 1)
    ]
    return replace(result, groups=shown + masked, problem_folder=None)


def render_feedback(title: str, row: Row, feedback: Feedback, *, for_staff: bool = False) -> bytes:
    """Work that is in doubt may be somebody else's, so only staff are shown it."""
    shown = feedback if for_staff or not row.doubt else None
    return render_page(
        "feedback",
        title,
        row=row,
        feedback=shown,
        for_staff=for_staff,
        possible=sum_points(row.items),
    )


def render_page(name: str, title: str, **values: Any) -> bytes:
    """A template is never given the assignment itself, which holds the secret."""
    page = render_template(f"classroom/{name}.html", title=title, number=_format_points, **values)
    return page.encode()


def _format_points(value: float) -> str:
    """To two places, as the platforms show a grade. The tables keep four."""
    return format_number(round(value, 2))

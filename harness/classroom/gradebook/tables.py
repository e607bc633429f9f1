"""`gradebook.csv`."""

from collections.abc import Callable
from functools import partial

from harness.classroom.gradebook.rows import Row
from harness.classroom.spreadsheets import Value, format_csv

FILE_NAME = "gradebook.csv"
# Each of these columns is there only if some student has a value in it.
OPTIONAL: dict[str, Callable[[Row], Value]] = {
    "submitted": lambda row: f"{time:%Y-%m-%d %H:%M}" if (time := row.lateness.submitted) else None,
    "hours late": lambda row: (
        round(row.lateness.delay.total_seconds() / 3600, 2) if row.lateness.delay else None
    ),
    "late penalty": lambda row: row.penalty or None,
    "extra": lambda row: row.extra or None,
    "adjustments": lambda row: " | ".join(each.describe() for each in row.adjustments) or None,
}


def _read_time_ratio(name: str, row: Row) -> Value:
    return row.cells[name].time_ratio if name in row.cells else None


def format_gradebook(rows: list[Row]) -> bytes:
    items = rows[0].items
    details = [
        (name, detail)
        for name, item in items.items()
        for detail in ["verdict", "file", *["variant"] * item.variants, "mistake"]
    ]
    columns = OPTIONAL | {f"{name} time ratio": partial(_read_time_ratio, name) for name in items}
    optional = {heading: read for heading, read in columns.items() if any(map(read, rows))}
    headings = ["student", "id", "email", "submission", "status", "late", "total", *items]
    headings += [*map(" ".join, details), "feedback", "remark", *optional]

    def list_cells(row: Row) -> list[Value]:
        who, late = row.student, "late" if row.lateness.late else ""
        remark = row.remark if row.withheld in row.remark else f"{row.remark} {row.withheld}"
        return [
            *(who.name, who.id, who.email, row.submission, row.status, late, row.total),
            *map(row.points, items),
            *(getattr(row.cells.get(name), detail, None) for name, detail in details),
            *(row.page, f"{remark.strip()} {row.credit_remark}".strip()),
            *(read(row) for read in optional.values()),
        ]

    return format_csv([headings, *map(list_cells, rows)])

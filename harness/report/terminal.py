"""A result or a trial, for a terminal."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from harness.grading.result import (
    Failure,
    GroupResult,
    Mismatch,
    OtherFailure,
    Result,
    TracebackLine,
)
from harness.report.text import format_section, indent, paint, safe

if TYPE_CHECKING:
    from harness.service.trial import Trial

WIDTH = 96


def render(result: Result, *, name_file: bool = False) -> str:
    sign, colour = ("✓", "green") if result.passed else ("✗", "red")
    title = [
        paint(f"{sign} {result.problem or result.file}", colour, bold=True),
        paint(result.verdict.replace("-", " "), colour),
        f"score {_format_score(result.score)}",
    ]
    if result.device != "cpu":
        title.append(f"on {result.device}")
    if name_file and result.problem:
        title.append(paint(result.file.replace("\n", " "), dim=True))
    blocks = [indent(block, 2) for block in _list_blocks(result) if block]
    return "\n\n".join(["   ".join(title), *blocks])


def render_trial(trial: "Trial") -> str:
    from harness.report.values import format_answer

    blocks = [paint(trial.call.strip("\n"), "cyan")]
    if trial.printed.strip():
        blocks.append(format_section("Your code printed", safe(trial.printed.rstrip())))
    for line in trial.lines:
        sides = {"yours": line.yours, "reference": line.reference}
        rows = [
            f"{side:<11}{indent(safe(format_answer(answer)), 11).lstrip()}"
            for side, answer in sides.items()
            if answer
        ]
        if line.agree is not None:
            rows.append(paint("✓ agrees", "green") if line.agree else paint("✗ differs", "red"))
        is_whole_call = line.code == trial.call.strip()
        blocks.append(
            indent("\n".join(rows), 2)
            if is_whole_call
            else format_section(line.code, "\n".join(rows))
        )
    if trial.failure and not trial.raises_as_it_should:
        blocks += _format_failure(trial.failure)
    blocks.append("\n".join(paint(note, dim=True) for note in trial.notes))
    return "\n\n".join(filter(None, blocks))


def _format_score(score: float) -> str:
    return f"{min(score, 0.99) if score < 1 else score:.2f}"


def _list_blocks(result: Result) -> Iterator[str]:
    if result.problem_folder:
        yield paint(f"Judged by the problem in {result.problem_folder}".replace("\n", " "), "cyan")
    yield _format_groups(result.groups)
    if failure := result.failure:
        yield from _format_failure(failure)
    if result.mistake and not (failure and failure.message == result.mistake):
        label = "Likely mistake: " if result.known_mistake else ""
        yield paint(label, "yellow", bold=True) + paint(result.mistake, "yellow")
    if suspect := result.suspect:
        title = paint("Look here: ", "yellow", bold=True)
        yield f"{title}{_format_line(suspect)}\n{paint(suspect.reason, 'yellow')}"
    if others := result.other_failures:
        yield format_section("It also fails", safe("\n".join(map(_format_other, others))))
    if costs := [f"{cost.group}: {cost.describe()}" for cost in result.costs]:
        yield format_section("Cost", safe("\n".join(costs)))
    if result.timing:
        yield format_section("Time", safe(result.timing.describe()))
    if result.printed.strip():
        yield format_section("Your code printed", safe(result.printed.rstrip()))
    yield "\n".join(paint(note, dim=True) for note in result.notes)


def _format_groups(groups: list[GroupResult]) -> str:
    lines: list[list[str]] = [[]]
    width = 0
    for group in groups:
        label = f"{'✓' if group.passed else '✗'} {group.name}{' (hidden)' * group.hidden}"
        if width and width + len(label) > WIDTH:
            lines.append([])
            width = 0
        lines[-1].append(paint(label, "green" if group.passed else "red"))
        width += len(label) + 3
    return "\n".join("   ".join(line) for line in lines)


def _format_failure(failure: Failure) -> Iterator[str]:
    if failure.call:
        title = "Failing calls, in this order" if failure.earlier_calls else "Smallest failing call"
        yield format_section(title, paint(failure.call, "cyan"))
    yield "\n".join([*map(_format_line, failure.traceback), safe(failure.message)])
    if failure.mismatch:
        yield indent(_format_mismatch(failure.mismatch), 2)


def _format_other(other: OtherFailure) -> str:
    place = f" ({other.line.file}, line {other.line.line})" if other.line else ""
    return f"{other.group}: {other.mistake or other.message}{place}"


def _format_line(line: TracebackLine) -> str:
    where = "" if line.function == "<module>" else f", in {line.function}"
    place = paint(f"{line.file}, line {line.line}{where}", dim=True)
    return f"{place}\n  {safe(line.text)}" if line.text else place


def _format_mismatch(mismatch: Mismatch) -> str:
    width = max(map(len, [*mismatch.expected, *mismatch.yours, "000"])) + 2
    where = f"[{', '.join([*map(str, mismatch.index[:-1]), ':'])}]" if mismatch.index[1:] else ""
    margin = max(10, len(where) + 2)

    def row(label: str, cells: Iterable[str]) -> str:
        return (label.ljust(margin) + "".join(cell.ljust(width) for cell in cells)).rstrip()

    at = mismatch.columns.index(mismatch.index[-1]) if mismatch.index else 0
    exact = mismatch.allowed == "0"
    excuse = "it must be exact" if exact else f"rounding explains at most {mismatch.allowed}"
    not_finite = {"nan": "not a number", "inf": "infinite"}
    error = not_finite.get(mismatch.error, f"off by {mismatch.error}; {excuse}")
    lines = [paint(row(where, map(str, mismatch.columns)), dim=True)] if mismatch.index else []
    lines += [row("expected", mismatch.expected), row("yours", mismatch.yours)]
    lines.append(" " * (margin + at * width) + paint(f"^ {error}", "red"))
    return "\n".join(lines)

"""The list of problems, with a learner's progress, as text."""

from collections.abc import Sequence

from harness.progress import Progress
from harness.report.text import paint, safe
from harness.spec.problem import Summary

COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
SIGNS = {"solved": paint("✓", "green"), "attempted": paint("•", "yellow"), "new": " "}


def render_list(problems: Sequence[Summary], progress: Progress, show: str) -> str:
    """`show` is the command that shows a problem, with `{}` for its id."""
    width = max((len(problem.id) for problem in problems), default=0) + 2
    lines: list[str] = []
    track = None
    for problem in problems:
        if problem.track != track:
            lines.append(("\n" if lines else "") + paint(track := problem.track, bold=True))
        difficulty = paint(problem.difficulty.ljust(8), COLOURS[problem.difficulty])
        sign, name = SIGNS[progress.status(problem.id)], safe(problem.id).ljust(width)
        lines.append(f"  {sign} {name}{difficulty}{safe(problem.title)}")
    tally = f"{progress.solved(problems)} of {len(problems)} solved."
    following = progress.next_of(problems)
    advice = f" Next: {show.format(safe(following.id))}" if following else ""
    return "\n".join([*lines, "", tally + advice])

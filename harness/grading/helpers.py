"""Tells an answer from a helper or a scratch variable that has some problem's entry name.

Without a marker, a file is graded on every problem whose entry it defines. A function that another
answer calls may be an answer too, so it is graded, and counts if it passes. If it fails, it counts
only when it may be the reason why its caller fails.
"""

from msgspec.structs import replace

from harness.grading.discovery import Contents
from harness.grading.result import Result
from harness.runner.messages import Submission
from harness.runner.syntax import parse


def drop_helpers(
    results: list[Result], entries: list[str], submission: Submission, contents: Contents
) -> list[Result]:
    """`entries` has the entry's name for each result. The first result kept notes the others."""
    if contents.markers or len(results) < 2 or all(result.passed for result in results):
        return results
    by_entry = dict(zip(entries, results, strict=True))
    uses = _find_uses(entries, submission)
    kept, notes = [], []
    for entry, result in by_entry.items():
        callers = [
            by_entry[other]
            for other in entries
            if entry in uses[other] and other not in uses[entry] and other not in contents.variables
        ]
        if entry in contents.variables and result.verdict in ("not-found", "forbidden"):
            helper = not contents.variables.issuperset(entries)
        else:
            harmless = result.verdict == "forbidden" or all(each.passed for each in callers)
            helper = bool(callers) and harmless and not result.passed
        if helper:
            notes.append(
                f"`{entry}` is taken for a helper. To grade it, use --problem {result.problem}."
            )
        else:
            kept.append(result)
    return [replace(kept[0], notes=[*kept[0].notes, *notes]), *kept[1:]]


def _find_uses(entries: list[str], submission: Submission) -> dict[str, set[str]]:
    """For each entry, the global names that it uses, directly or through other definitions."""
    from harness.runner.usage import Usage

    reads: dict[str, set[str]] = {}
    modules = [source for name, source in submission.neighbours.items() if name.endswith(".py")]
    sources: list[str | bytes] = [*modules, *submission.cells.values(), submission.source or b""]
    for source in sources:
        for usage in map(Usage, getattr(parse(source), "body", [])):
            reads |= dict.fromkeys(usage.defines, usage.now.reads | usage.later.reads)
    uses: dict[str, set[str]] = {entry: set() for entry in entries}
    for entry, found in uses.items():
        pending = [entry]
        while pending:
            new = reads.get(pending.pop(), set()) - found
            found |= new
            pending += new
    return uses

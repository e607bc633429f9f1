"""Tells an answer from a helper or a scratch variable that has some problem's entry name.

Without a marker, a file is graded on every problem whose entry it defines. A function that another
answer calls may be an answer too, so it is graded, and counts if it passes. If it fails, it counts
only when it may be the reason why its caller fails.
"""

from msgspec.structs import replace

from harness.grading.result import Result
from harness.spec.ids import ProblemId
from harness.spec.problem import Summary
from harness.submission.reading import CandidateFile
from harness.submission.syntax import parse


def drop_helpers(
    results: list[Result], problems: list[Summary], files: list[CandidateFile]
) -> list[Result]:
    """`problems` has one for each result. The first result kept notes the others."""
    if len(results) < 2 or all(result.passed for result in results):
        return results
    helpers, entries = find_helpers(problems, files), [each.entry for each in problems]
    by_entry = dict(zip(entries, results, strict=True))
    kept, notes = [], []
    for entry, result in zip(entries, results, strict=True):
        if callers := [by_entry[name] for name in helpers.get(entry, [])]:
            harmless = result.verdict == "forbidden" or all(each.passed for each in callers)
            helper = harmless and not result.passed
        else:
            helper = entry in helpers and result.verdict in ("not-found", "forbidden")
        if helper:
            notes.append(
                f"`{entry}` is taken for a helper. To grade it, use --problem {result.problem}."
            )
        else:
            kept.append(result)
    return [replace(kept[0], notes=[*kept[0].notes, *notes]), *kept[1:]]


def find_helpers(problems: list[Summary], files: list[CandidateFile]) -> dict[str, list[str]]:
    """The entries that may be no answers, each with the entries that call it.

    One that nothing calls is a variable, such as `relu = x.clamp(0)`, beside a real definition.
    An earlier part of another answer is no helper.
    """
    entries = [each.entry for each in problems]
    earlier = {ProblemId.parse(name).base for each in problems for name in each.builds_on}
    parts = {each.entry for each in problems if ProblemId.parse(each.id).base in earlier}
    if len(entries) < 2 or any(file.contents.markers for file in files):
        return {}
    variables = {name for file in files for name in file.contents.variables}
    defined = [entry for entry in entries if entry not in variables]
    uses = _find_uses(entries, files)
    callers = {e: [d for d in defined if e in uses[d] and d not in uses[e]] for e in entries}
    return {
        e: callers[e]
        for e in entries
        if e not in parts and (callers[e] or (defined and e in variables))
    }


def _find_uses(entries: list[str], files: list[CandidateFile]) -> dict[str, set[str]]:
    """For each entry, the global names that it uses, directly or through other definitions."""
    from harness.submission.analysis.usage import Usage

    reads: dict[str, set[str]] = {}
    sources: list[str | bytes] = []
    for submission in (file.submission for file in files if file.submission):
        sources += (text for name, text in submission.neighbours.items() if name.endswith(".py"))
        sources += submission.sources
    for source in dict.fromkeys(sources):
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

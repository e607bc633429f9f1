"""A validation report, for a terminal."""

from collections.abc import Iterator

from harness.authoring.mutation import Survivor
from harness.authoring.validation import Report
from harness.report.text import indent, paint, safe
from harness.spec.checks import NO_REASON


def render(report: Report) -> str:
    sign, colour = ("✓", "green") if report.sound else ("✗", "red")
    title = paint(f"{sign} {report.problem}", colour, bold=True)
    head = [f"{title}   {paint(f'{report.seconds:g} s', dim=True)}"]
    head += [indent(paint(line, dim=True), 2) for line in _list_figures(report)]
    blocks = [safe(finding) for finding in report.findings]
    if survivors := report.mutation and report.mutation.survivors:
        blocks += [_render_survivor(report.reference, survivor) for survivor in survivors]
        blocks.append("If no accepted input can tell one from the reference, say why in the spec:")
        keys = (survivor.key.replace("'", "''") for survivor in survivors)
        blocks.append(safe("\n".join(["equivalent:", *(f"  '{k}': {NO_REASON}" for k in keys)])))
    return "\n\n".join(["\n".join(head), *(indent(block, 2) for block in blocks)])


def _list_figures(report: Report) -> Iterator[str]:
    if not (runs := report.runs):
        return
    counts = [f"{runs[0].cases} cases of {runs[0].elements:,} elements"]
    counts += [f"{report.variants} variants"] * (report.variants > 1)
    counts += [f"{seeds} seeds" for seeds in [runs[-1].seed + 1] if seeds > 1]
    ties, unsteady = max(run.ties for run in runs), max(run.unsteady for run in runs)
    yield f"{', '.join(counts)}; dropped: {ties} ties, {unsteady} unsteady"
    margins = f"right solutions use at most {max(run.most_used for run in runs):.2g} of it"
    if excesses := [run.least_excess for run in runs if run.least_excess]:
        margins += f", mistakes at least {min(excesses):.3g} times it"
    yield f"tolerance: {margins}"
    if within := [run.most_cost for run in runs if run.most_cost is not None]:
        beyond = [run.least_cost for run in runs if run.least_cost]
        slow = f", slow ones at least {min(beyond):.3g} times it" if beyond else ""
        yield f"cost: efficient solutions use at most {max(within):.2g} of a limit{slow}"
    if mutation := report.mutation:
        yield (
            f"mutants: {mutation.killed} killed, {mutation.equivalent} marked equivalent, "
            f"{len(mutation.survivors)} surviving"
        )


def _render_survivor(file: str, survivor: Survivor) -> str:
    diff = (paint(f"  {line}", "red" if line[0] == "-" else "green") for line in survivor.diff)
    title = safe(f"{file}:{survivor.line}: this mutant passes; {survivor.advice}")
    return "\n".join([title, *diff])

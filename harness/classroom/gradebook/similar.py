"""`similar.csv`, and a page for each finding that shows the two answers side by side."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from harness.cache import digest
from harness.classroom.answers import Part
from harness.classroom.gradebook.listing import Line, list_code
from harness.classroom.gradebook.outputs import Outputs
from harness.classroom.gradebook.pages import render_page
from harness.classroom.gradebook.rows import Row
from harness.classroom.similarity.findings import Finding, ProblemAnswers, rank_findings
from harness.classroom.similarity.fingerprints import take_fingerprint
from harness.classroom.spreadsheets import Value, format_csv

FILE_NAME = "similar.csv"
HEADINGS = ["student", "id", "other student", "other id", "strength", "evidence", "why", "page"]
MAX_PAGES = 100  # of pairs, and as many of lone findings

ReadAnswers = Callable[[str], dict[str, list[Part]]]  # from a submission, by problem


@dataclass
class Case:
    """A finding, with the students whom it concerns."""

    finding: Finding
    sides: tuple[list[Row], list[Row]]  # a team has several rows
    page: str = ""

    @property
    def rows(self) -> list[Row]:
        return [*self.sides[0], *self.sides[1]]

    @property
    def names(self) -> list[str]:
        joined = (" & ".join(row.student.name for row in side) for side in self.sides)
        return [names or f"({self.finding.source})" for names in joined]

    @property
    def strength(self) -> str:
        return "strong" if self.finding.is_strong else "weak"

    @property
    def reasons(self) -> list[str]:
        found = [f"{name}: {'; '.join(texts)}." for name, texts in self.finding.reasons.items()]
        one, other = ({row.student.group for row in side} - {""} for side in self.sides)
        return found + [f"Both are in {group}." for group in sorted(one & other)]


def publish_similar(
    outputs: Outputs,
    title: str,
    problems: list[ProblemAnswers],
    rows: dict[str, list[Row]],
    read_answers: ReadAnswers,
) -> list[Case]:
    """`rows` are by submission."""
    findings = rank_findings(problems)
    cases = [Case(each, (rows[each.one], rows.get(each.other, []))) for each in findings]
    pairs, lone = ([c for c in cases if bool(c.finding.other) is two] for two in (True, False))
    for case in pairs[:MAX_PAGES] + lone[:MAX_PAGES]:
        finding = case.finding
        key = [finding.one, finding.other, finding.source, sorted(finding.reasons)]
        case.page = f"similar/{digest(key)[:12]}.html"
        listings = dict(_list_sides(finding, problems, read_answers))
        outputs.write(case.page, render_page("similar", title, case=case, listings=listings))
    outputs.write(FILE_NAME, format_csv([HEADINGS, *map(_list_cells, cases)]))
    return cases


def _list_cells(case: Case) -> list[Value]:
    (one, other), evidence = case.names, round(case.finding.evidence, 1)
    ids = [" & ".join(row.student.id for row in side) for side in case.sides]
    return [one, ids[0], other, ids[1], case.strength, evidence, " ".join(case.reasons), case.page]


def _list_sides(
    finding: Finding, problems: list[ProblemAnswers], read_answers: ReadAnswers
) -> Iterator[tuple[str, list[dict[str, list[Line]]]]]:
    """For each problem, the two answers with the lines that they have in common marked."""
    first, second = read_answers(finding.one), read_answers(finding.other) if finding.other else {}
    for problem in problems:
        if problem.name not in finding.reasons:
            continue
        one = first.get(problem.name, [])
        if finding.other:
            other, comparer = second.get(problem.name, []), problem.comparer
        else:
            other, comparer = problem.read_copied_solution(finding.one), problem.blind
        prints = [take_fingerprint(one), take_fingerprint(other)]
        identical = prints[0].text == prints[1].text
        sides = [
            (parts, comparer.locate_shared(parts, theirs, identical=identical))
            for parts, theirs in ((one, prints[1]), (other, prints[0]))
        ]
        yield problem.name, [list_code(parts, dict.fromkeys(at, ""), "") for parts, at in sides]

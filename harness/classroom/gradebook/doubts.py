"""Decides which grades are withheld, and words the reasons for the top of the summary."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from harness.classroom.assignment import Assignment
from harness.classroom.gradebook.journal import JournalLine
from harness.classroom.gradebook.rows import Row
from harness.classroom.intake.enrolment import Enrolment
from harness.classroom.jobs import Fault, ResultOrFault
from harness.classroom.students import Student, join_names, normalise_id, split_name
from harness.grading.result import Result

# If one of these is missing, the grader's set-up is blamed even when only one student imports it.
COMMON_PACKAGES = {
    "einops", "IPython", "jaxtyping", "matplotlib", "pandas", "PIL", "scipy", "seaborn", "sklearn",
    "timm", "torchaudio", "torchvision", "tqdm", "transformers", "typeguard",
}  # fmt: skip
MAX_CAUSES = 10
UNKNOWN_VARIANT = "Not found on the roster, so they may have been given another variant."
NEW_SECRET = (
    "The course secret was made just now, so they may have been given another variant. Put the "
    "secret that the packs were exported with in its place, and run this with --replace."
)
ENDLESS_EXTENSION = (
    "They handed in nothing, and it is not known when their extension runs out. Add `due` to the "
    "assignment file, or withdraw the extension."
)
WRONG_VARIANTS = (
    "The file was started from another variant, as many were. Use the secret and the roster that "
    "the packs were exported with."
)


@dataclass
class SetupCheck:
    """Finds failures that are so widespread that the grader's set-up probably caused them."""

    lacking: set[str]  # packages
    other_variant: list[str]  # submissions
    wrong_variants: bool

    @classmethod
    def run(cls, lines: Iterable[JournalLine], unavailable: Iterable[str]) -> "SetupCheck":
        """`unavailable` names the packages that students were told not to use."""
        packages: Counter[str] = Counter()
        total, other_variant = 0, []
        for line in lines:
            total += 1
            if any(cause.other_variant for cause in line.causes.values()):
                other_variant.append(line.submission)
            packages.update({p for cause in line.causes.values() for p in cause.missing_packages})
        lacking = {p for p, n in packages.items() if n > 1 or n == total or p in COMMON_PACKAGES}
        wrong_variants = len(other_variant) >= max(min(2, total), total / 4)
        return cls(lacking - set(unavailable), other_variant, wrong_variants)

    def review(self, line: JournalLine, result: ResultOrFault) -> ResultOrFault:
        """Give a fault in place of a failure that a missing package caused."""
        cause = line.causes.get(result.problem or "")
        if not (cause and (lacking := sorted(self.lacking.intersection(cause.missing_packages)))):
            return result
        return Fault(
            result.problem or "",
            "harness",
            f"Submissions import `{lacking[0]}`, which is not installed in site-packages. Install "
            f"it and run this again. If they may not use it, add --unavailable {lacking[0]}",
        )

    def find_doubt(self, line: JournalLine) -> str:
        for cause in line.causes.values():
            if cause.unread:
                return f"Their work may be in a file that was not read: {cause.unread}"
            if cause.other_variant and self.wrong_variants:
                return WRONG_VARIANTS
        return ""


def fails_a_variant(assignment: Assignment, results: dict[str, ResultOrFault]) -> bool:
    return any(
        isinstance(result, Result) and result.verdict not in ("pass", "not-found")
        for name, result in results.items()
        if assignment.has_variants(name)
    )


def find_possible_work(student: Student, rows: list[Row], strays: list[str]) -> str:
    """Why a student with no submission may have handed in work all the same."""
    if student.group:
        for row in rows:
            # A Canvas download of group work holds one member's files, and does not say so.
            if row.student.group == student.group and row.student.account.startswith("canvas "):
                return f"Their work may be {row.submission}, from their group."
    words = set(split_name(student.name))
    ids = {normalise_id(student.id), normalise_id(student.login)}
    for stray in strays:
        found = set(map(normalise_id, split_name(stray)))
        if (words and words <= found) or ids & found:
            return f"Their work may be {stray}, which is not code."
    return ""


def _lacks_work(row: Row) -> bool:
    """One who has a remark is waiting for their extension to run out."""
    return row.status == "missing" and row.total is None and not row.remark


def describe_doubts(
    rows: list[Row], enrolment: Enrolment, layout: str, zeros_withheld: bool
) -> Iterator[str]:
    if unmatched := [sender.name for sender in enrolment.unmatched]:
        yield (
            f"{len(unmatched)} who handed in work could not be matched to the roster: "
            f"{join_names(unmatched)}. Is it this class's roster, with the right ids?"
        )
    causes: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if row.withheld:
            causes[row.withheld].append(row.student.name)
    for cause, names in list(causes.items())[:MAX_CAUSES]:
        yield f"No grade for {join_names(names)}. {cause}"
    if len(causes) > MAX_CAUSES:
        yield "More have no grade: see the rows marked `unresolved` in gradebook.csv."
    if missing := [r.student.name for r in rows if _lacks_work(r)]:
        groups = " A Canvas download of group work names only one member of each group."
        remedy = (
            "--zero-missing gives no zeros while a submission is not matched to the roster."
            if zeros_withheld
            else "They have no grade; --zero-missing gives them 0."
        )
        yield (
            f"No submission was found for {join_names(missing)}."
            f"{groups * (layout == 'canvas')} {remedy}"
        )

"""What each submission is graded on, and which of that is already done."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from harness.cache import digest
from harness.classroom import secret
from harness.classroom.assignment import Assignment
from harness.classroom.bundle import hash_problem
from harness.classroom.gradebook.journal import JournalLine
from harness.classroom.intake.receipts import Receipts
from harness.classroom.jobs import Cause, Fault, Job, JobResult, ResultOrFault
from harness.classroom.packages import is_installed
from harness.classroom.students import Upload
from harness.errors import HarnessError, ProblemError, UsageError
from harness.grading.result import Failure, Result
from harness.service.grader import Grader
from harness.service.helpers import find_helpers
from harness.service.selection import find_problems
from harness.spec.ids import ProblemId
from harness.submission.files import read_candidates

NOT_ANSWERED = Failure("The submission has no answer to this problem.")
NOT_AT_HAND = "An earlier batch did not grade this problem; give that batch's download again."


@dataclass
class Task:
    """Collects one upload's results and faults. Each dictionary is keyed by variant."""

    upload: Upload
    variants: list[str] = field(default_factory=list)
    keys: dict[str, str] = field(default_factory=dict)
    known: dict[str, ResultOrFault] = field(default_factory=dict)
    folders: dict[str | None, str | None] = field(default_factory=dict)
    causes: dict[str, Cause] = field(default_factory=dict)

    def take(self, done: JobResult) -> None:
        self.known |= done.results
        self.causes |= done.causes

    def fail(self, error: Exception) -> None:
        for variant in self.variants:
            self.known.setdefault(variant, Fault.from_error(variant, error))


@dataclass(frozen=True)
class _Variant:
    problem: str  # its id, under the same name as in a `Fault`
    entry: str
    fingerprint: str
    folder: str | None


class Planner:
    def __init__(
        self,
        assignment: Assignment,
        grader: Grader,
        receipts: Receipts,
        uploads: list[Upload],
        earlier: list[str],
        timed: bool,
    ) -> None:
        """`earlier` has a problem's id for each result whose files are not in the record."""
        self.assignment = assignment
        self.grader = grader
        self.receipts = receipts
        self.timed = timed
        self.answered = {} if assignment.items else self._discover(uploads, earlier)
        found = {name for names in self.answered.values() for name in names}
        self.names = list(assignment.items) or sorted(found.union(earlier))
        self.items = {name: assignment.item(name) for name in self.names}
        self.problems: dict[str, _Variant | Fault] = {}
        keys = {upload.variant_key for upload in uploads}
        # For each problem, the variants that the class was given.
        self.variants = {
            n: sorted({assignment.variant(n, key) for key in keys}) for n in self.names
        }

    def plan(self, upload: Upload, before: JournalLine | None) -> tuple[Task, Job | None]:
        """Reuse the results in `before` that still hold, and make a job for any that remain."""
        task, due, entries, rivals = Task(upload), {}, [], {}
        for name in self.answered.get(upload.name, self.names):
            loaded = self._load_variant(name, upload)
            task.variants.append(variant := loaded.problem)
            if isinstance(loaded, Fault):
                task.known[variant] = loaded
            else:
                task.folders[variant] = loaded.folder
                due[variant] = loaded.fingerprint
                entries.append(loaded.entry)
                rivals[variant] = self.variants[name]
        if upload.error:
            task.fail(HarnessError(upload.error))
            return task, None
        common = digest([upload.work, str(self.assignment.seed), self.grader.device.value])
        task.keys = {variant: digest([common, each]) for variant, each in due.items()}
        for result in before.results if before else []:
            variant = result.problem or ""
            if before and variant in due and before.keys.get(variant) == task.keys[variant]:
                cause = before.causes.get(variant)
                is_mended = cause and any(map(is_installed, cause.missing_packages))
                if not (is_mended or (self.timed and not result.timing)):
                    task.take(JobResult({variant: result}, {variant: cause} if cause else {}))
                    del due[variant]
        try:
            job = Job(self.receipts.load(upload), due, entries, rivals, self.timed) if due else None
            return task, job
        except UsageError as error:  # it stops nobody else
            task.fail(error)
            return task, None

    def list_folders(self) -> list[str]:
        """Where the course's own problems come from. Nothing of theirs is run to find out."""
        folders = set()
        for name in self.names:
            with suppress(ProblemError):  # grading reports it
                folders.add(self.assignment.catalogue.load(name).folder)
        return sorted(filter(None, folders))

    def make_line(self, task: Task) -> JournalLine:
        known = [task.known[variant] for variant in task.variants]
        # A cluster's worker would name its own copy of the folder.
        results = [
            replace(result, problem_folder=task.folders[result.problem])
            for result in known
            if isinstance(result, Result)
        ]
        return JournalLine(
            submission=task.upload.name,
            results=results,
            faults=[fault for fault in known if isinstance(fault, Fault)],
            causes=dict(sorted(task.causes.items())),
            keys=task.keys,
            secret=secret.identify(self.assignment.secret),
            discovered=not self.assignment.items,
        ).assign(task.upload)

    def collect_results(self, upload: Upload, line: JournalLine) -> dict[str, ResultOrFault]:
        """A result or fault for each of the class's problems, so all totals share one maximum."""
        listed: list[ResultOrFault] = [*line.results, *line.faults]
        known = {result.problem or "": result for result in listed}
        by_base = {ProblemId.parse(variant).base: result for variant, result in known.items()}
        results = {}
        for name in self.names:
            result = known.get(self._load_variant(name, upload).problem)
            # A result that cannot be regraded stands, on the variant that the student had then.
            if not upload.work and (
                self.assignment.has_variants(name) or not self.assignment.items
            ):
                result = result or by_base.get(ProblemId.parse(name).base)
            results[name] = result or (
                Result(name, "not-found", failure=NOT_ANSWERED)
                if line.discovered and not self.assignment.items
                else Fault(name, "harness", NOT_AT_HAND)
            )
        return results

    def _load_variant(self, name: str, upload: Upload) -> _Variant | Fault:
        name = self.assignment.variant(name, upload.variant_key)
        if name not in self.problems:
            try:
                problem = (loaded := self.grader.load(name)).problem
                self.problems[name] = _Variant(
                    problem.id, problem.entry, hash_problem(loaded), problem.folder
                )
            except ProblemError as error:
                self.problems[name] = Fault.from_error(name, error)
        return self.problems[name]

    def _discover(self, uploads: list[Upload], earlier: list[str]) -> dict[str, list[str]]:
        """The problems that each upload answers or, if it answers none, the class's commonest."""
        survey = self.assignment.catalogue.survey
        if survey.broken:  # its answers would go unrecognised, and score 0
            raise ProblemError("\n".join(survey.broken.values()))
        summaries = {summary.id: summary for summary in survey.problems}
        found: dict[str, set[str]] = {upload.name: set() for upload in uploads}
        counts = Counter(earlier)
        for upload in uploads:
            with suppress(Exception):  # grading meets it again, and reports it for this student
                files = read_candidates(self.receipts.load(upload))
                # A marker may tell problems apart, but never picks a variant.
                marked = find_problems(files, self.assignment.catalogue, strict=False)
                names = sorted({ProblemId.parse(name).base for name in marked})
                found[upload.name].update(names)
                # One student's helper must not become a problem for the whole class.
                helpers = find_helpers([summaries[name] for name in names], files)
                counts.update(name for name in names if summaries[name].entry not in helpers)
        if not counts:
            raise UsageError("no submission defines a problem's entry; give --problem ID")
        commonest = counts.most_common(1)[0][0]
        return {name: sorted(names & counts.keys()) or [commonest] for name, names in found.items()}

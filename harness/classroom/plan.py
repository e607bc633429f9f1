"""What each submission is graded on, and which of that is already done."""

from collections import Counter
from dataclasses import dataclass, field

from harness.cache import digest
from harness.classroom.answers import answers_in, parcel_of
from harness.classroom.archive import Refused
from harness.classroom.assignment import Assignment
from harness.classroom.bundle import fingerprint
from harness.classroom.journal import Line
from harness.classroom.marking import Fault, Job, Marks
from harness.classroom.students import HandIn
from harness.errors import ProblemError, UsageError
from harness.grading.discovery import Contents, problems_in
from harness.grading.result import Result


@dataclass
class Task:
    hand_in: HandIn
    variants: dict[str, str] = field(default_factory=dict)  # by the assignment's name for it
    keys: dict[str, str] = field(default_factory=dict)
    known: dict[str | None, Result | Fault] = field(default_factory=dict)

    def take(self, marks: Marks) -> None:
        self.known |= {result.problem: result for result in marks.results}
        self.known |= {fault.problem: fault for fault in marks.faults}

    def fail(self, error: Exception) -> None:
        for variant in self.variants.values():
            self.known.setdefault(variant, Fault.of(variant, error))

    @property
    def outcomes(self) -> dict[str, Result | Fault]:
        return {name: self.known[variant] for name, variant in self.variants.items()}

    @property
    def line(self) -> Line:
        outcomes = self.outcomes.values()
        return Line(
            submission=self.hand_in.name,
            students=[student.id for student in self.hand_in.students],
            results=[outcome for outcome in outcomes if isinstance(outcome, Result)],
            faults=[outcome for outcome in outcomes if isinstance(outcome, Fault)],
            keys=self.keys,
        )


@dataclass(frozen=True)
class _Known:
    id: str
    entry: str
    fingerprint: str


class Planner:
    def __init__(self, assignment: Assignment, hand_ins: list[HandIn], device: str) -> None:
        self.assignment = assignment
        self.device = device
        self.answered = {} if assignment.items else self._discover(hand_ins)
        found = {name for names in self.answered.values() for name in names}
        self.names = list(assignment.items) or sorted(found)
        self.problems: dict[str, _Known | Fault] = {}

    def plan(self, hand_in: HandIn, before: Line | None) -> tuple[Task, Job | None]:
        """The job is for the problems that `before` does not settle, if there are any."""
        task, due, entries = Task(hand_in), {}, []
        for name in self.answered.get(hand_in.name, self.names):
            problem = self._problem(self.assignment.variant(name, hand_in.variant_key))
            if isinstance(problem, Fault):
                task.variants[name], task.known[problem.problem] = problem.problem, problem
            else:
                task.variants[name], due[problem.id] = problem.id, problem.fingerprint
                entries.append(problem.entry)
        try:
            parcel = parcel_of(hand_in.files)
        except Refused as error:  # the download's damage, not the student's
            task.fail(error)
            return task, None
        common = digest([parcel, str(self.assignment.seed), self.device])
        task.keys = {variant: digest([common, mark]) for variant, mark in due.items()}
        for result in before.results if before else []:
            variant = result.problem or ""
            if before and variant in due and before.keys.get(variant) == task.keys[variant]:
                task.known[variant] = result
                del due[variant]
        return task, Job(parcel, due, entries) if due else None

    def _problem(self, name: str) -> _Known | Fault:
        if name not in self.problems:
            try:
                problem = self.assignment.catalogue.load(name)
                self.problems[name] = _Known(problem.id, problem.entry, fingerprint(problem))
            except ProblemError as error:
                self.problems[name] = Fault.of(name, error)
        return self.problems[name]

    def _discover(self, hand_ins: list[HandIn]) -> dict[str, list[str]]:
        """The problems that each answers. One that answers none gets the class's commonest."""
        summaries = self.assignment.catalogue.survey.problems
        ids = {summary.id for summary in summaries}
        found: dict[str, list[str]] = {}
        for hand_in in hand_ins:
            names = []
            for answer in answers_in(parcel_of(hand_in.files)):
                # A marker may tell problems apart, but never picks a variant.
                marked = {marker.partition("@")[0] for marker in answer.contents.markers}
                contents = Contents(answer.contents.names, [], sorted(marked & ids))
                names += problems_in(contents, summaries)
            found[hand_in.name] = sorted(set(names))
        counts = Counter(name for names in found.values() for name in names)
        if not counts:
            raise UsageError("no submission defines a problem's entry; give --problem ID")
        commonest = counts.most_common(1)[0][0]
        return {name: names or [commonest] for name, names in found.items()}

"""What each submission is graded on, and which of that is already done."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from harness.cache import digest
from harness.classroom import secret
from harness.classroom.answers import read_answers, read_parcel
from harness.classroom.assignment import Assignment
from harness.classroom.bundle import fingerprint
from harness.classroom.definitions import is_installed
from harness.classroom.journal import Line
from harness.classroom.marking import Cause, Fault, Job, Marks, Outcome
from harness.classroom.students import HandIn
from harness.errors import ProblemError, UsageError
from harness.grading.discovery import Contents, problems_in
from harness.grading.result import Failure, Result

NOT_ANSWERED = Failure("The submission has no answer to this problem.")
NOT_AT_HAND = "An earlier batch did not grade this problem; give that batch's download again."


@dataclass
class Task:
    """One submission's outcomes, as they come in. Everything is by variant."""

    hand_in: HandIn
    variants: list[str] = field(default_factory=list)
    keys: dict[str, str] = field(default_factory=dict)
    known: dict[str | None, Outcome] = field(default_factory=dict)
    causes: dict[str, Cause] = field(default_factory=dict)

    def take(self, marks: Marks) -> None:
        self.known |= {result.problem: result for result in marks.results}
        self.known |= {fault.problem: fault for fault in marks.faults}
        self.causes |= marks.causes

    def fail(self, error: Exception) -> None:
        for variant in self.variants:
            self.known.setdefault(variant, Fault.of(variant, error))


@dataclass(frozen=True)
class _Known:
    id: str
    entry: str
    fingerprint: str


class Planner:
    def __init__(
        self, assignment: Assignment, hand_ins: list[HandIn], device: str, earlier: list[str]
    ) -> None:
        """`earlier` has a problem's id for each result that is kept from an earlier batch."""
        self.assignment = assignment
        self.device = device
        self.answered = {} if assignment.items else self._discover(hand_ins, earlier)
        found = {name for names in self.answered.values() for name in names}
        self.names = list(assignment.items) or sorted(found.union(earlier))
        self.problems: dict[str, _Known | Fault] = {}

    def plan(self, hand_in: HandIn, before: Line | None) -> tuple[Task, Job | None]:
        """The job is for the problems that `before` does not settle, if there are any."""
        task, due, entries = Task(hand_in), {}, []
        for name in self.answered.get(hand_in.name, self.names):
            problem = self._load_variant(name, hand_in)
            if isinstance(problem, Fault):
                task.variants.append(problem.problem)
                task.known[problem.problem] = problem
            else:
                task.variants.append(problem.id)
                due[problem.id] = problem.fingerprint
                entries.append(problem.entry)
        try:
            parcel = read_parcel(hand_in.files)
            common = digest([parcel, str(self.assignment.seed), self.device])
        except Exception as error:  # such as a damaged download; it stops nobody else
            task.fail(error)
            return task, None
        task.keys = {variant: digest([common, mark]) for variant, mark in due.items()}
        for result in before.results if before else []:
            variant = result.problem or ""
            if before and variant in due and before.keys.get(variant) == task.keys[variant]:
                cause = before.causes.get(variant)
                if not (cause and any(map(is_installed, cause.missing_packages))):
                    task.take(Marks([result], causes={variant: cause} if cause else {}))
                    del due[variant]
        return task, Job(parcel, due, entries) if due else None

    def make_line(self, task: Task) -> Line:
        outcomes = [task.known[variant] for variant in task.variants]
        return Line(
            submission=task.hand_in.name,
            results=[outcome for outcome in outcomes if isinstance(outcome, Result)],
            faults=[outcome for outcome in outcomes if isinstance(outcome, Fault)],
            causes=dict(sorted(task.causes.items())),
            keys=task.keys,
            secret=secret.identify(self.assignment.secret),
            discovered=not self.assignment.items,
        ).assign(task.hand_in)

    def collect_outcomes(self, hand_in: HandIn, line: Line) -> dict[str, Outcome]:
        """One for each of the class's problems, so that everybody's total is out of the same."""
        listed: list[Outcome] = [*line.results, *line.faults]
        known = {outcome.problem or "": outcome for outcome in listed}
        by_base = {variant.partition("@")[0]: outcome for variant, outcome in known.items()}
        outcomes = {}
        for name in self.names:
            problem = self._load_variant(name, hand_in)
            outcome = known.get(problem.problem if isinstance(problem, Fault) else problem.id)
            # A kept result stands, on the variant that the student had then.
            if hand_in.kept and (self.assignment.has_variants(name) or not self.assignment.items):
                outcome = outcome or by_base.get(name.partition("@")[0])
            outcomes[name] = outcome or (
                Result(name, "not-found", failure=NOT_ANSWERED)
                if line.discovered and not self.assignment.items
                else Fault(name, "harness", NOT_AT_HAND)
            )
        return outcomes

    def _load_variant(self, name: str, hand_in: HandIn) -> _Known | Fault:
        name = self.assignment.variant(name, hand_in.variant_key)
        if name not in self.problems:
            try:
                problem = self.assignment.catalogue.load(name)
                self.problems[name] = _Known(problem.id, problem.entry, fingerprint(problem))
            except ProblemError as error:
                self.problems[name] = Fault.of(name, error)
        return self.problems[name]

    def _discover(self, hand_ins: list[HandIn], earlier: list[str]) -> dict[str, list[str]]:
        """The problems that each answers. One that answers none gets the class's commonest."""
        survey = self.assignment.catalogue.survey
        if survey.broken:  # its answers would go unrecognised, and score 0
            raise ProblemError("\n".join(survey.broken.values()))
        ids = {summary.id for summary in survey.problems}
        found: dict[str, set[str]] = {}
        for hand_in in hand_ins:
            names = found[hand_in.name] = set()
            with suppress(Exception):  # grading meets it again, and reports it for this student
                for answer in read_answers(read_parcel(hand_in.files)):
                    # A marker may tell problems apart, but never picks a variant.
                    marked = {marker.partition("@")[0] for marker in answer.contents.markers}
                    contents = Contents(answer.contents.names, [], sorted(marked & ids))
                    names.update(problems_in(contents, survey.problems))
        counts = Counter([*earlier, *(name for names in found.values() for name in sorted(names))])
        if not counts:
            raise UsageError("no submission defines a problem's entry; give --problem ID")
        commonest = counts.most_common(1)[0][0]
        return {name: sorted(names) or [commonest] for name, names in found.items()}

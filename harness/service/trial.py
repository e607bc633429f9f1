"""Runs a learner's own call after their file, and puts the same call to the reference.

The call runs in a confined worker, as a case does. If it is plain, a fresh oracle answers it too.
Nothing is scored, and no bank is read.
"""

from contextlib import closing
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.scratch import ScratchStep, format_example, parse_call, split_call
from harness.cases.values import Opaque, Value
from harness.catalogue import Catalogue
from harness.errors import ProblemError, UsageError
from harness.feedback.failure import describe_error
from harness.grading.case_runner import CaseRunner
from harness.grading.compare import compare
from harness.grading.result import Failure
from harness.oracle.client import Oracle
from harness.oracle.expected import Expected, ExpectedValue
from harness.oracle.plain_calls import find_unplain
from harness.protocol.messages import MAX_TEXT, Outcome
from harness.sandbox.budget import Budget
from harness.service import selection
from harness.service.placing import choose_drafts
from harness.service.problem_grader import ProblemGrader
from harness.spec.course import list_course_trees
from harness.spec.problem import Problem
from harness.submission.reading import CandidateFile

SECONDS = 10  # for the call, or a case's limit if that is longer
ROOM = 2**20  # elements that come back
MAX_PRINTED_LINES = 200
NOT_PLAIN = (
    "The reference was left out, because the call uses `{}`. It takes only calls that are made of "
    "tensors, numbers and the names on the problem's page."
)
NO_REFERENCE = "This problem comes from a pack, which has no reference to compare with."
UNFINISHED = "The reference has no result for this call."
BAD_CALL = "The reference raises that too, so the fault is probably in the call."
ONLY_RESULTS = "This compares only the results. A grade also checks the rules on the page."
NOTHING_SHOWN = "To see a value, put it on a line of its own, or print it."
MANY_ANSWERS = "Some of this problem's results are random or not unique, so right ones may differ."
OWN_WEIGHTS = "Each model starts from its own random weights. To give both the same, add `{}`."


class Answer(Struct, frozen=True):
    """What one side gives for a line: a value, or an exception."""

    value: Value = None
    raised: str = ""
    has_value: bool = True  # an assignment, say, has none


class TrialLine(Struct, frozen=True):
    code: str
    yours: Answer | None  # None where that side did not get this far
    reference: Answer | None
    agree: bool | None  # within rounding; None if there is nothing to compare


class Trial(Struct, frozen=True):
    problem: str
    call: str
    lines: list[TrialLine] = []
    failure: Failure | None = None  # why the learner's side stopped
    printed: str = ""
    notes: list[str] = []

    @property
    def raises_as_it_should(self) -> bool:
        """Whether the learner's code raised an exception that the reference means to raise."""
        return any(line.agree and line.yours and line.yours.raised for line in self.lines)

    @property
    def went_well(self) -> bool:
        differs = any(line.agree is False for line in self.lines)
        return not differs and (not self.failure or any(map(_both_raise, self.lines)))


def _both_raise(line: TrialLine) -> bool:
    return bool(line.yours and line.yours.raised and line.yours == line.reference)


def choose_problem(files: list[CandidateFile], catalogue: Catalogue, call: str | int) -> str:
    """The problem that the code answers or, of several, the one whose entry is called."""
    names = selection.find_problems(files, catalogue, strict=True)
    if not names:
        failure = selection.explain_no_answer(files, catalogue).failure
        raise UsageError(f"{files[0].file}: {failure and failure.message}")
    called = [name for name in names if f"{catalogue.load(name).entry}(" in str(call)]
    if len(names) > 1 and len(called) != 1:
        raise UsageError(f"say which problem, with --problem: {', '.join(names)}")
    return (called or names)[0]


def run_trial(
    grader: ProblemGrader, files: list[CandidateFile], call: str | int, budget: Budget
) -> Trial:
    """A number stands for that example. Raises UsageError for a call that is not Python."""
    problem = grader.problem
    call = call if isinstance(call, str) else format_example(problem, call)
    tree, draft = parse_call(call), choose_drafts(files, problem, [])[0]
    if draft.submission is None:
        return Trial(problem.id, call, failure=Failure(draft.unreadable))
    defined_as = selection.find_other_name(draft, problem, [problem.entry])
    runner = grader.make_runner(draft.submission, defined_as, budget)
    load = runner.load
    entries = {*load.entries, load.defined_as}
    steps = split_call(tree, problem.entry, load.defined_as, problem.spec.kind != "function")
    case = Case(tuple(each.step for each in steps), {}, room=ROOM)
    seconds = max(SECONDS, runner.limits.seconds)
    with closing(runner.start_worker()) as worker:
        loaded = worker.load(load)
        if loaded.run_error:
            why = describe_error(loaded.run_error, load.submission)
            return Trial(problem.id, call, [], why, worker.printed(), loaded.notes)
        (outcome,) = worker.run([case.encode()], seconds, own_names=True)
        printed = worker.printed(MAX_PRINTED_LINES, 3 * MAX_TEXT)
    notes, expected = list(loaded.notes), None
    if not problem.reference_file:
        notes.append(NO_REFERENCE)
    elif (unplain := find_unplain(tree, problem, entries)) and not _is_example(problem, call):
        notes.append(NOT_PLAIN.format(unplain[:60]))
    elif not outcome.fatal and not (expected := _ask_reference(problem, runner, case, seconds)):
        notes.append(UNFINISHED)
    lines = _pair_answers(steps, outcome, expected, runner.device.has_values)
    if any(line.agree is False and not (line.yours and line.yours.raised) for line in lines):
        notes += _list_excuses(problem, call)
    if any(_both_raise(line) and not line.agree for line in lines):
        notes.append(BAD_CALL)
    if lines and all(line.agree for line in lines):
        notes.append(ONLY_RESULTS)
    if not (lines or printed or outcome.run_error):
        notes.append(NOTHING_SHOWN)
    failure = describe_error(outcome.run_error, load.submission) if outcome.run_error else None
    return Trial(problem.id, call, lines, failure, printed, notes)


def _is_example(problem: Problem, call: str) -> bool:
    """The author's own code may do anything."""
    numbers = range(1, len(problem.spec.examples) + 1)
    return any(call.strip() == format_example(problem, number).strip() for number in numbers)


def _ask_reference(
    problem: Problem, runner: CaseRunner, case: Case, seconds: float
) -> Expected | None:
    with closing(Oracle(runner.launcher, problem, runner.budget.share(seconds))) as oracle:
        try:
            oracle.start()
            oracle.files_read.clear()
            # Asked as a mistake is, so that it gives the results of its float32 run.
            (expected,) = oracle.derive([(case.encode(), problem.spec.tolerance)], problem.entry)
            if expected.tie:  # it has no allowance, and so no values
                (expected,) = oracle.derive([(case.encode(), "exact")], problem.entry)
        except ProblemError:  # its message may quote the reference
            return None
    # An entry that takes a path could be pointed at the reference itself.
    read = (Path(path) for path in oracle.files_read - set(problem.data.values()))
    trees = list_course_trees(problem)
    return None if any(path.is_relative_to(tree) for path in read for tree in trees) else expected


def _pair_answers(
    steps: list[ScratchStep], outcome: Outcome, expected: Expected | None, has_values: bool
) -> list[TrialLine]:
    wants = expected.wants if expected else []
    yours = [Answer(None if _is_handle(value) else value) for value in outcome.values]
    theirs = [Answer(_get_value(want)) for want in wants]
    for answers, error in ((yours, outcome.run_error), (theirs, expected and expected.raised)):
        if error and error.kind == "raised":
            answers.append(Answer(raised=error.types[0] if error.types else "Error"))
    lines = []
    for at, each in enumerate(steps):
        own, other = (answers[at] if at < len(answers) else None for answers in (yours, theirs))
        has_nothing = own in (None, Answer()) and other in (None, Answer())
        if has_nothing or (each.printed and not other):
            continue
        agree = None
        if own and other and (own.raised or other.raised):
            is_meant = expected and expected.raised and expected.raised.deliberate
            agree = own.raised == other.raised and (is_meant or None)
        elif own and other and wants[at]:
            agree = compare(Expected([wants[at]]), Outcome([own.value]), values=has_values).passed
        elif other == Answer():  # the grader would not compare it
            other = None
        if each.step.role == "do":
            own, other = (side and replace(side, has_value=False) for side in (own, other))
        if not (agree and each.code.startswith("load_weights(")):  # it gives only their shapes
            lines.append(TrialLine(each.code, own, other, agree))
    return lines


def _is_handle(value: Value) -> bool:
    return isinstance(value, Opaque) and value.handle


def _get_value(want: ExpectedValue | None) -> Value:
    if want is None:
        return None
    return want.to_value() if want.target_bytes else want.form


def _list_excuses(problem: Problem, call: str) -> list[str]:
    """Why a right answer may differ from the reference."""
    loads = [line for line in problem.spec.setup.splitlines() if "load_weights(" in line]
    if loads and "load_weights(" not in call and ".data" not in call:
        return [OWN_WEIGHTS.format(loads[0].strip())]
    return [MANY_ANSWERS] * any(
        [problem.spec.compare, *(g.check for g in problem.spec.groups.values())]
    )

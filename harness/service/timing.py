"""Measures a right answer's time beside the reference's. It never changes a verdict or a score.

The two run in a worker each, and take turns on the same fresh inputs. Other programs can only slow
a call so, as in `timeit`, the quickest of each counts. Rounds of a few calls give the spread.
"""

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from random import Random, SystemRandom
from typing import NamedTuple

from msgspec.structs import replace

from harness.aiming.judging import MAX_JUDGED
from harness.cases.case import Case
from harness.cases.large import Sized, draw_plain, find_largest, list_large_strategies, select_form
from harness.cases.strategy import Drawn, GroupStrategy
from harness.cases.values import count_elements
from harness.errors import ProblemError
from harness.grading.case_runner import CaseRunner
from harness.grading.result import Result, Timing
from harness.sandbox.budget import Budget
from harness.service.drafts import Attempts
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_solution
from harness.service.selection import find_other_name
from harness.service.timed_worker import NotTimed, TimedWorker, start_timed_worker
from harness.spec.domains import MAX_ELEMENTS, get_domains

MIN_ROUNDS, MAX_ROUNDS = 3, 5
ROUND_CALLS = MAX_JUDGED  # so that each can be judged in full
SECONDS = 5  # for the rounds, unless the least number of them takes longer
REFERENCE_SECONDS = 0.02  # a case grows no further once the reference takes this long
PROBES = 3  # calls that must all take that long, since the machine may be busy
NOT_RIGHT = "Only a right answer is timed."
NOT_OWN = "It is right only with the staff's earlier parts, whose time is not its own."
NO_REFERENCE = "A pack has no reference to time it against."
NO_VALUES = "The meta device does no work."
INTERPRETED = "Without a GPU a kernel runs in Triton's interpreter, whose time means nothing."
TOO_QUICK = "It is so quick that its time is lost in that of moving the inputs and the results."
NO_CASE = "The problem has no large case on which results can be checked."


class Pair(NamedTuple):
    """The seconds that the answer and the reference took on the same inputs."""

    own: float  # by the host's clock
    reference: float
    steps: float  # the reference's own account of its time, without carrying the data


class Quickest(NamedTuple):
    own: float
    reference: float
    overhead: float  # of carrying the inputs and the results; neither of the above includes it

    @property
    def ratio(self) -> float:
        return self.own / self.reference


def add_timing(
    grader: ProblemGrader, attempts: Attempts, asked: list[str] | None, budget: Budget
) -> Attempts:
    """The attempts, with a `timing` in the best one's result."""
    best = attempts.best
    try:
        _require_timeable(grader, best)
        draft = next(draft for draft, result in attempts.tried if result.file == best.file)
        assert draft.submission
        name = find_other_name(draft, grader.problem, asked)
        # The upload's next problem must not miss the time that this takes.
        runner = grader.make_runner(draft.submission, name, budget.share(is_extra=True))
        budget.activity.stage = "Timing"
        try:
            timing = _time(grader, runner, enlarged=True)
        except NotTimed:  # neither need work beyond the sizes on the page
            timing = _time(grader, runner, enlarged=False)
    except NotTimed as why:
        timing = Timing(not_timed=str(why))
    return attempts._replace(best=replace(best, timing=timing))


def _require_timeable(grader: ProblemGrader, result: Result) -> None:
    reasons = {
        INTERPRETED: grader.problem.is_triton and not grader.device.is_gpu,
        NO_REFERENCE: grader.is_packed,
        NO_VALUES: not grader.device.has_values,
        NOT_RIGHT: result.verdict not in ("pass", "inefficient"),
        NOT_OWN: bool(result.staff_parts),
    }
    if why := next(filter(reasons.get, reasons), None):
        raise NotTimed(why)


def _time(grader: ProblemGrader, runner: CaseRunner, *, enlarged: bool) -> Timing:
    solution = grader.make_runner(read_solution(grader.problem), budget=runner.budget)
    with _hiding_reference(), start_timed_worker(grader.problem, solution) as scout:
        strategy, largest = _choose_case(grader, scout, enlarged)
    # Both start afresh, since what a process has allocated before changes its speed.
    with ExitStack() as stack:
        with _hiding_reference():
            reference = stack.enter_context(start_timed_worker(grader.problem, solution))
            reference.rehearse(largest.drawn)  # it may be wrong at such sizes, and so too quick
        own = stack.enter_context(start_timed_worker(grader.problem, runner))
        own.rehearse(largest.drawn)
        rounds = _run_rounds(own, reference, _draw_afresh(strategy, largest))
    sizes = largest.choices.sizes
    return _summarise(rounds, {n: sizes[n] for n in get_domains(grader.problem.spec) if n in sizes})


@contextmanager
def _hiding_reference() -> Iterator[None]:
    """A message about the reference's own failure may quote it."""
    try:
        yield
    except (NotTimed, ProblemError):
        raise NotTimed(NO_CASE) from None


def _choose_case(
    grader: ProblemGrader, reference: TimedWorker, enlarged: bool
) -> tuple[GroupStrategy, Sized]:
    def fits(case: Case) -> bool:
        for _ in range(PROBES):
            outcome = reference.call(case).outcome
            if outcome.fatal:
                raise NotTimed(NO_CASE)
            if outcome.run_error or sum(map(count_elements, outcome.values)) > MAX_ELEMENTS:
                return False
            if outcome.seconds < REFERENCE_SECONDS:
                return True
        return False

    found = [
        (strategy, case)
        for strategy in list_large_strategies(grader.problem, grader.oracle.draw, enlarged=enlarged)
        if (case := find_largest(strategy, Random(grader.seed), fits))
    ]
    if not found:
        raise NotTimed(NO_CASE)
    return max(found, key=lambda pair: _measure_size(pair[1]))


def _measure_size(case: Sized) -> tuple[int, int]:
    """Its elements or, where the inputs are only numbers, its sizes."""
    elements = sum(map(count_elements, case.drawn.case.inputs.values()))
    return elements, math.prod(case.choices.sizes.values())


def _draw_afresh(strategy: GroupStrategy, like: Sized) -> Iterator[Drawn]:
    """Cases of the same form. Their elements must not follow from the seed, or from each other."""
    pins, used = select_form(like.choices), {like.drawn.case.seed}
    with suppress(ProblemError):  # its author never saw such sizes
        while case := draw_plain(strategy, SystemRandom(), pins):
            if case.drawn.case.seed not in used:
                used.add(case.drawn.case.seed)
                yield case.drawn


def _run_rounds(
    own: TimedWorker, reference: TimedWorker, cases: Iterator[Drawn]
) -> list[list[Pair]]:
    rounds = []
    deadline = time.monotonic() + SECONDS
    for _ in range(MAX_ROUNDS):
        if pairs := _run_round(own, reference, list(islice(cases, ROUND_CALLS))):
            rounds.append(pairs)
        if len(rounds) >= MIN_ROUNDS and time.monotonic() > deadline:
            break
    if len(rounds) < MIN_ROUNDS:
        raise NotTimed(NO_CASE)
    return rounds


def _run_round(own: TimedWorker, reference: TimedWorker, cases: list[Drawn]) -> list[Pair]:
    """Only the calls whose results are checked count."""
    pairs, probes = [], []
    deadline = time.monotonic() + SECONDS / MAX_ROUNDS
    for number, drawn in enumerate(cases):
        order = (own, reference) if number % 2 else (reference, own)
        calls = {worker: worker.call(drawn.case) for worker in order}
        ours, theirs = calls[own], calls[reference]
        if theirs.outcome.run_error:
            raise NotTimed(NO_CASE)
        pairs.append(Pair(ours.seconds, theirs.seconds, theirs.outcome.seconds))
        probes.append((drawn, ours.outcome))
        if ours.outcome.run_error or time.monotonic() > deadline:
            break
    return [pairs[at] for at in own.check(probes)]


def _pick_quickest(pairs: list[Pair]) -> Quickest:
    own, reference, steps = map(min, zip(*pairs, strict=True))
    overhead = reference - steps
    return Quickest(max(0.0, own - overhead), max(1e-9, steps), overhead)


def _summarise(rounds: list[list[Pair]], sizes: dict[str, int]) -> Timing:
    pairs = [pair for each in rounds for pair in each]
    best = _pick_quickest(pairs)
    if not best.own:
        return Timing(not_timed=TOO_QUICK)
    ratios = [best.ratio, *(_pick_quickest(each).ratio for each in rounds)]
    return Timing(
        ratio=_round(best.ratio),
        low=_round(min(ratios)),
        high=_round(max(ratios)),
        seconds=_round(best.own),
        reference_seconds=_round(best.reference),
        overhead_seconds=_round(best.overhead),
        calls=len(pairs),
        sizes=sizes,
    )


def _round(number: float) -> float:
    return float(f"{number:.3g}")

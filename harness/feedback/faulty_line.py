"""Points at the faulty line: traces a few failing cases, and lets them vote.

It needs no known mistakes. It shows only the learner's own line, and says nothing when in doubt.
"""

import functools
import math
from collections import Counter

import numpy as np

from harness.cases.values import Array
from harness.errors import ProblemError
from harness.feedback import departure, reasons
from harness.feedback.counterexample import CLEAR_EXCESS
from harness.feedback.failure import quote_frame
from harness.feedback.patterns import format_factor
from harness.feedback.reasons import Departure
from harness.feedback.traced_values import RightValues, Tensor, link, list_results
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.grading.result import Suspect
from harness.log import log
from harness.oracle.client import Oracle
from harness.protocol.trace import MAX_NODES, Trace
from harness.spec.problem import Problem
from harness.spec.reference import read_marks
from harness.submission.model import Submission

VOTERS = 5
SIZE = 150  # elements in and out: enough that nothing matches by chance, and quick to trace
OPERATIONS = 100  # a case with many more than this is slow to trace
REMEMBERED = 32  # cases


class LineFinder:
    def __init__(self, problem: Problem, oracle: Oracle) -> None:
        self.oracle = oracle
        self.solutions = [problem.entry, *read_marks(problem).right]
        self.trace_right = functools.lru_cache(REMEMBERED)(self._trace_right)

    def prepare(self, failing: list[CaseResult]) -> None:
        """Trace the right solutions now, so that `find` need not wait for that."""
        for voter in _pick_voters(failing):
            self.trace_right(bytes(voter.bank_case.raw))

    def find(self, runner: CaseRunner, failing: list[CaseResult]) -> Suspect | None:
        if not (voters := _pick_voters(failing)) or runner.budget.left <= 0:
            return None
        with runner.take_worker() as worker:
            traces = worker.trace([voter.bank_case.raw for voter in voters]) if worker else []
        try:
            return self.vote(voters, traces, runner.load.submission)
        except (ProblemError, ArithmeticError, LookupError, ValueError) as error:
            # A trace may be forged, and that must not turn a failing grade into a fault.
            log("warning", "no faulty line for %s: %r", runner.load.submission.main, error)
            return None

    def vote(
        self, voters: list[CaseResult], traces: list[Trace], submission: Submission
    ) -> Suspect | None:
        with np.errstate(all="ignore"):
            found = [self._examine(*pair) for pair in zip(voters, traces, strict=False)]
        votes = [vote for vote in found if vote]
        frames = Counter(vote.frame for vote in votes)
        frame, count = frames.most_common(1)[0] if votes else (None, 0)
        if not frame or count <= len(votes) / 2 or count < min(2, len(voters)):
            return None
        line = quote_frame(frame, submission)
        reason = _agree_on_reason([vote for vote in votes if vote.frame == frame])
        is_known = line.text or submission.pickled  # `harness.check` adds the text afterwards
        return Suspect(line.file, line.line, line.function, line.text, reason) if is_known else None

    def _trace_right(self, case: bytes) -> RightValues:
        return RightValues(self.oracle.trace(case, self.solutions))

    def _examine(self, failed: CaseResult, trace: Trace) -> Departure | None:
        tensors, comparison, case = link(trace), failed.comparison, failed.bank_case.case
        if comparison.kind == "changed":
            return _find_overwrite(failed, tensors)
        step = comparison.step or 0
        if not tensors or not (right := self.trace_right(bytes(failed.bank_case.raw))).tensors:
            return None
        if case.steps[step].role == "gradients":
            kept = next(index for index, each in enumerate(case.steps) if each.kept)
            results = list_results(tensors, trace.results[kept : kept + 1])
            cuts = (departure.find_cut(result, right) for result in results.values())
            return next(filter(None, cuts), None)
        results = list_results(tensors, trace.results[step : step + 1])
        if not (result := results.get(comparison.path)):
            return None
        if elements := comparison.elements:
            target = Tensor.holding(elements.target)
            as_it_failed = np.array_equal(result.numbers, elements.got, equal_nan=True)
            if comparison.kind == "values" and not as_it_failed:
                return None  # the failure depends on earlier calls
            if comparison.kind == "shape" and len(target.values) and result.has_values_of(target):
                return departure.find_wrong_shape(result)
            if not (result.node.frame or result.parents):
                if len(trace.empty_loops) == 1:
                    return Departure(trace.empty_loops[0], reasons.EMPTY_LOOP)
                return departure.find_unstored(tensors, target)
        return departure.find_wrong_value(result, right)


def _pick_voters(failing: list[CaseResult]) -> list[CaseResult]:
    fit = sorted(filter(_can_vote, failing), key=_rank)
    # Neighbours in this order have much the same sizes, so they would vote alike by chance.
    return fit[:: min(3, len(fit) // (2 * VOTERS)) or 1][:VOTERS]


def _can_vote(failed: CaseResult) -> bool:
    traceable = failed.bank_case.expected.operations < MAX_NODES and not failed.bank_case.check
    return traceable and failed.comparison.kind in ("values", "shape", "changed")


def _rank(failed: CaseResult) -> tuple[bool, float]:
    """Cases with a clear error come first: short, of middling size, with few axes of length 1."""
    inputs = failed.bank_case.case.inputs.values()
    shapes = [value.shape for value in inputs if isinstance(value, Array)]
    ones = sum(shape[1:].count(1) for shape in shapes)  # the first axis is mostly a batch
    length = failed.bank_case.expected.operations / OPERATIONS
    distance = abs(math.log((failed.bank_case.size + 1) / SIZE)) + 3 * ones + length
    return failed.comparison.excess < CLEAR_EXCESS, distance


def _find_overwrite(failed: CaseResult, tensors: list[Tensor]) -> Departure | None:
    """The first change to the memory of an input that must be left as it was."""
    case, names = failed.bank_case.case, failed.outcome.changed
    changeable = [case.inputs.get(name) for name in case.changes]
    allowed = [value.data for value in changeable if isinstance(value, Array)]
    for tensor in tensors:
        owner = None if tensor.node.overwrites is None else tensors[tensor.node.overwrites].node
        if owner and tensor.node.frame and not (owner.frame or owner.array.data in allowed):
            what = f"`{names[0]}`" if len(names) == 1 else "an input"
            return Departure(tensor.node.frame, f"This line changes {what} in place.")
    return None


def _agree_on_reason(votes: list[Departure]) -> str:
    reason, count = Counter(vote.reason for vote in votes).most_common(1)[0]
    if count <= len(votes) / 2:
        return reasons.LEAVES
    if not (factors := [vote.factor for vote in votes if vote.factor and not reason]):
        return reason
    if not np.allclose(factors, factors[0], rtol=1e-4):
        return "This line's values are off by one factor, which depends on the input."
    if np.isclose(factors[0], -1):
        return "This line's values have the wrong sign."
    return f"This line's values are {format_factor(factors[0])} times a right solution's."

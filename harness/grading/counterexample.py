"""Finds a small failing call, and makes sure that it fails in a fresh process."""

from dataclasses import dataclass, field

import msgspec

from harness.cases.case import Case
from harness.errors import ProblemError
from harness.grading.trial import Marked, Trial
from harness.judge.bank import Entry
from harness.judge.mark import Mark
from harness.spec.problem import Problem

SHRINK_CALLS = 60
SHRINK_ELEMENTS = 400_000  # over all those calls, so that large cases get fewer
HISTORY_REPLAYS = 24
CLEAR_EXCESS = 100  # an error this far beyond its allowance cannot be taken for rounding


@dataclass(frozen=True)
class Counterexample:
    marked: Marked
    printed: str | None = None
    earlier: list[Entry] = field(default_factory=list)
    repeats: bool = True


def find(
    trial: Trial, failing: list[Marked], history: list[Marked], shrink_for: Problem | None
) -> Counterexample:
    """`history` is every case that ran, in order, and `failing` those to choose from."""
    first = clearest(failing)
    if (first.mark.trouble and first.mark.trouble.fatal) or trial.budget.left <= 0:
        return Counterexample(first)
    # A check's verdict on one call is statistical, so a smaller case only weakens it.
    if shrink_for and first.entry.choices is not None and not first.entry.check:
        smaller = _shrink(trial, shrink_for, first, min(CLEAR_EXCESS, first.mark.excess))
        if smaller and (found := _replay(trial, [], smaller, first.mark)):
            return found
    if found := _replay(trial, [], first.entry, first.mark):
        return found
    place = next(index for index, each in enumerate(history) if each is first)
    return _with_history(trial, [each.entry for each in history[:place]], first)


def clearest(failing: list[Marked]) -> Marked:
    """The smallest case whose error is plain to see."""
    clear = min(CLEAR_EXCESS, max(each.mark.excess for each in failing))
    candidates = [each for each in failing if each.mark.excess >= clear]
    return min(candidates, key=lambda each: (each.entry.choices is None, each.entry.size))


def _alike(mark: Mark, original: Mark) -> bool:
    if mark.trouble and original.trouble:
        return mark.trouble.types == original.trouble.types and not mark.trouble.fatal
    return mark.kind == original.kind


def _replay(trial: Trial, earlier: list[Entry], entry: Entry, like: Mark) -> Counterexample | None:
    sitting = trial.sit([*earlier, entry])
    last = sitting.marked[-1] if sitting.marked else None
    if last and last.entry is entry and _alike(last.mark, like):
        return Counterexample(last, sitting.printed, earlier)
    return None


def _with_history(trial: Trial, earlier: list[Entry], first: Marked) -> Counterexample:
    """It passes alone, so the code keeps state. Drop as many of the earlier calls as possible."""
    best = _replay(trial, earlier, first.entry, first.mark)
    if best is None:
        return Counterexample(first, repeats=trial.budget.left <= 0)  # no time to find out
    chunk, at = max(1, len(earlier) // 2), 0
    for _ in range(HISTORY_REPLAYS):
        if len(best.earlier) <= 1 or (at >= len(best.earlier) and chunk == 1):
            break
        if at >= len(best.earlier) or chunk >= len(best.earlier):
            chunk, at = max(1, min(chunk, len(best.earlier)) // 2), 0
        fewer = best.earlier[:at] + best.earlier[at + chunk :]
        if found := _replay(trial, fewer, first.entry, first.mark):
            best = found
        else:
            at += chunk
    return best


def _shrink(trial: Trial, problem: Problem, first: Marked, clear: float) -> Entry | None:
    from harness.cases import engine
    from harness.cases.sampling import Drawn
    from harness.cases.strategy import GroupStrategy
    from harness.judge.building import entries_for

    group = first.entry.group
    tried: dict[bytes, Entry | None] = {}
    elements, alive = 0, True

    def fails(case: Case) -> bool | None:
        nonlocal elements, alive
        if (key := msgspec.msgpack.encode(case)) in tried:
            return tried[key] is not None
        if len(tried) >= SHRINK_CALLS or elements > SHRINK_ELEMENTS or not alive:
            return None
        tried[key] = None
        try:
            (entry,) = entries_for(problem, [Drawn(group, case, ())], trial.oracle)
        except ProblemError:  # `validate` reports such corners; the verdict does not rest on them
            return False
        elements += entry.size
        if entry.expected.tie or entry.expected.used > 1 or entry.size > first.entry.size:
            return False
        (marked,) = trial.mark([entry], sandbox.run([entry.raw]))
        alive = not (marked.mark.trouble and marked.mark.trouble.fatal)
        if _alike(marked.mark, first.mark) and marked.mark.excess >= clear:
            tried[key] = entry
        return tried[key] is not None

    with trial.sandbox() as sandbox:
        if sandbox.load(trial.load).trouble:
            return None
        smallest = engine.shrink(
            GroupStrategy(problem, group, trial.oracle.draw), first.entry.choices or [], fails
        )
    return tried.get(msgspec.msgpack.encode(smallest))

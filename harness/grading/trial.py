"""One submission put to cases: runs them in fresh workers, and marks what comes back."""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Raw, Struct

from harness.cases.values import Array, Code, Value, leaves
from harness.judge.bank import Entry
from harness.judge.mark import Mark
from harness.judge.oracle import Oracle
from harness.runner.budget import Budget
from harness.runner.launch import Runner
from harness.runner.messages import Load, Outcome, Trouble
from harness.runner.sandbox import TOTAL_SHARE, Sandbox
from harness.spec.model import Limits
from harness.spec.signature import names_in

# What torch says when code needs values that the meta device does not have.
NEEDS_VALUES = (
    "meta tensor",
    "meta device type",
    "Meta' backend",
    "Meta tensors",
    "data-dependent",
)


class Marked(Struct, frozen=True):
    entry: Entry
    outcome: Outcome
    mark: Mark


@dataclass
class Sitting:
    """Some cases, run in order."""

    loaded: Outcome
    printed: str
    marked: list[Marked] = field(default_factory=list)
    skipped: list[Entry] = field(default_factory=list)  # after a fatal case of their group


@dataclass(frozen=True)
class Trial:
    runner: Runner
    oracle: Oracle
    limits: Limits
    device: str
    load: Load
    budget: Budget

    def sandbox(self) -> Sandbox:
        return Sandbox(self.runner, self.limits, self.device, self.budget)

    def sit(self, entries: Sequence[Entry]) -> Sitting:
        """A fatal case ends its group. The other groups go on in a new worker."""
        sitting, pending, seconds = None, list(entries), self.limits.seconds
        left = TOTAL_SHARE * self.limits.seconds
        while sitting is None or (pending and min(left, self.budget.left) > 0):
            with self.sandbox() as sandbox:
                loaded = sandbox.load(self.load)
                left += sandbox.child.spent  # loading has a limit of its own
                cases = [entry.raw for entry in pending]
                outcomes = [] if loaded.trouble else sandbox.run(cases, seconds, _load_comparisons)
                sitting = sitting or Sitting(loaded, sandbox.printed())
                left -= sandbox.child.spent
            if not outcomes:
                break
            sitting.marked += self.mark(pending, outcomes)
            group, trouble = pending[len(outcomes) - 1].group, outcomes[-1].trouble
            sitting.skipped += [e for e in pending[len(outcomes) :] if e.group == group]
            pending = [entry for entry in pending[len(outcomes) :] if entry.group != group]
            # Code that hangs from the start should not cost the full limit for every group.
            if trouble and trouble.kind == "timeout" and len(outcomes) == 1:
                seconds = max(self.limits.seconds / 4, min(self.limits.seconds, 1))
        sitting.skipped += pending
        return sitting

    def mark(self, entries: Sequence[Entry], outcomes: Sequence[Outcome]) -> list[Marked]:
        marked = [
            Marked(entry, outcome, self._mark(entry, outcome))
            for entry, outcome in zip(entries, outcomes, strict=False)
        ]
        due = [i for i, each in enumerate(marked) if each.entry.check and each.mark.passed]
        objections = self.oracle.check([_to_check(marked[index]) for index in due])
        for index, objection in zip(due, objections, strict=True):
            if objection:
                each = marked[index]
                marked[index] = Marked(each.entry, each.outcome, Mark("check", objection))
        return marked

    def _mark(self, entry: Entry, outcome: Outcome) -> Mark:
        from harness.judge.compare import compare, misplaced

        mark = compare(entry.expected, outcome, values=not entry.check and self.device != "meta")
        if self.device == "cpu":  # a check must not be handed a tensor with no values
            return (misplaced(outcome, 0, "cpu") if entry.check and mark.passed else None) or mark
        if mark.kind == "trouble":
            return mark
        return misplaced(outcome, _first_step_on_device(entry), self.device) or mark


def _load_comparisons() -> None:
    """Loading NumPy takes as long as a worker's whole run, so the two are overlapped."""
    importlib.import_module("harness.judge.compare")


def needs_values(trouble: Trouble | None) -> bool:
    return bool(trouble and any(words in trouble.message for words in NEEDS_VALUES))


def _to_check(each: Marked) -> tuple[str, Raw, list[Value]]:
    from harness.judge.compare import results_of

    return each.entry.check or "", each.entry.raw, results_of(each.entry.expected, each.outcome)


def _first_step_on_device(entry: Entry) -> int:
    """Until a step is given a tensor or the device, its result may lie anywhere."""
    case = entry.case
    placed = {"device"} | {
        name
        for name, value in case.inputs.items()
        for _, leaf in leaves(value)
        if isinstance(leaf, Array) or (isinstance(leaf, Code) and "device" in leaf.source)
    }
    steps = (i for i, step in enumerate(case.steps) if placed.intersection(names_in(step.code)))
    return next(steps, len(case.steps))

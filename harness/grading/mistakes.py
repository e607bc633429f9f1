"""Names a known mistake when the submission's outputs are that mistake's."""

import numpy as np

from harness.cases.values import Array, Value, leaves
from harness.grading.trial import Marked
from harness.judge.bank import Entry
from harness.judge.compare import compare, shares
from harness.judge.expected import Expected
from harness.judge.oracle import Oracle
from harness.spec.problem import Problem
from harness.spec.reference import marks_of

SAMPLES = (8, 60)  # failing cases to compare; the second only to tell two mistakes apart


class KnownMistakes:
    """Remembers what each mistake gives, since a class makes the same ones again and again."""

    def __init__(self, problem: Problem, oracle: Oracle) -> None:
        self.problem = problem
        self.oracle = oracle
        self.sentences = marks_of(problem).mistakes
        self.known: dict[tuple[str, int], Expected] = {}

    def name_of(self, marked: list[Marked]) -> str | None:
        """The one mistake that the outputs cannot be told from, if there is just one."""
        comparable = list(filter(_comparable, marked))
        valid = [each for each in comparable if not each.entry.expected.raised]
        # A missing check for bad arguments is a second mistake, and should not hide the first.
        names = self._matching(comparable) or (
            self._matching(valid) if len(valid) < len(comparable) else []
        )

        return names[0] if len(names) == 1 else None

    def _matching(self, comparable: list[Marked]) -> list[str]:
        failing = [each for each in comparable if not each.mark.passed]
        passing = [each for each in comparable if each.mark.passed and not each.entry.check]
        names = list(self.sentences) if failing else []
        for count in SAMPLES:
            wrong, right = _spread(failing, count), _spread(passing, count)
            names = [name for name in names if self._explains(name, wrong, right)]
            if len(names) < 2:
                break
        return names

    def _explains(self, name: str, wrong: list[Marked], right: list[Marked]) -> bool:
        evidence = 0
        for part in (wrong[:1], wrong[1:], right):  # most mistakes fall at the first case
            for each, expected in zip(part, self._outputs(name, part), strict=True):
                if expected.tie:
                    continue
                if not _same(expected, each):
                    return False
                evidence += not each.mark.passed and _distinct(expected, each.entry)
        return evidence >= min(2, len(wrong))

    def _outputs(self, name: str, part: list[Marked]) -> list[Expected]:
        new = [each.entry for each in part if (name, id(each.entry)) not in self.known]
        # Random results can be compared only as they fall from the same seed.
        cases = [(entry.raw, self.problem.tolerance(entry.group) or "exact") for entry in new]
        for entry, expected in zip(new, self.oracle.derive(cases, name), strict=True):
            self.known[name, id(entry)] = expected
        return [self.known[name, id(each.entry)] for each in part]


def _comparable(each: Marked) -> bool:
    if each.outcome.trouble and each.outcome.trouble.kind != "raised":
        return False
    parts = (leaf for value in each.outcome.values for _, leaf in leaves(value))
    return each.mark.passed or not any(isinstance(p, Array) and p.data is None for p in parts)


def _same(mistake: Expected, each: Marked) -> bool:
    theirs, ours = mistake.raised, each.outcome.trouble
    # Many bugs raise the same type, so an accident must read the same too.
    if theirs and ours and not (each.mark.passed or (theirs.deliberate and ours.deliberate)):
        return theirs.message == ours.message and compare(mistake, each.outcome).passed
    return compare(mistake, each.outcome).passed


def _distinct(mistake: Expected, entry: Entry) -> bool:
    """Whether a right answer would not have matched the mistake as well."""
    truth = entry.expected
    if entry.check or mistake.changed or bool(mistake.raised) != bool(truth.raised):
        return True
    if len(mistake.wants) != len(truth.wants) or mistake.raised:
        return True
    return any(
        not (theirs and ours)
        or _outline(theirs.form) != _outline(ours.form)
        or bool(np.any(shares(ours.centre, theirs.centre, theirs.slack) > 1))
        for theirs, ours in zip(mistake.wants, truth.wants, strict=True)
        if theirs or ours
    )


def _outline(form: Value) -> list[object]:
    return [
        type(form),
        *((path, float if isinstance(leaf, float) else leaf) for path, leaf in leaves(form)),
    ]


def _spread(marked: list[Marked], count: int) -> list[Marked]:
    """Cases from every group in turn, taken evenly from the smaller two thirds of each."""
    groups: dict[str, list[Marked]] = {}
    for each in marked:
        groups.setdefault(each.entry.group, []).append(each)
    share = -(-count // max(1, len(groups)))
    chosen = []
    for members in groups.values():
        members = members[: max(share, 2 * len(members) // 3)]
        chosen += members[:: -max(1, len(members) // share)][:share]
    return sorted(chosen, key=lambda each: each.entry.size)

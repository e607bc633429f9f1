"""Mutates a problem's solution, and reports the mutants that its cases let through."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from harness.authoring.mutants import Mutant, mutants_of
from harness.authoring.sieve import passing
from harness.grading.grader import Grader
from harness.judge.bank import Bank
from harness.spec.document import Fault
from harness.spec.reference import marks_of, reference_source


class Survivor(Struct, frozen=True):
    key: str
    line: int
    diff: list[str]
    advice: str


class Mutation(Struct, frozen=True):
    killed: int
    equivalent: int
    survivors: list[Survivor]


def mutate(graders: Sequence[Grader]) -> tuple[Mutation, list[Fault]]:
    """The graders are of one problem's variants. It is enough that one of them kills a mutant."""
    known: set[str] = set()
    killed: set[str] = set()
    alive: dict[str, Mutant] = {}
    for grader in graders:
        mutants = _mutants(grader)
        known |= {mutant.key for mutant in mutants}
        due = [mutant for mutant in mutants if mutant.reachable and mutant.key not in killed]
        for mutant, passed in zip(due, passing(grader, [m.source for m in due]), strict=True):
            if passed:
                alive.setdefault(mutant.key, mutant)
            else:
                killed.add(mutant.key)
                alive.pop(mutant.key, None)
    marked = graders[0].problem.spec.equivalent
    survivors = [
        Survivor(key, mutant.line, mutant.diff, mutant.advice)
        for key, mutant in alive.items()
        if key not in marked
    ]
    stale: list[Fault] = [
        (("equivalent", key), f"{why}; remove this line")
        for key in marked
        if key in killed or key not in known
        for why in ["a case kills this mutant" if key in killed else "there is no such mutant"]
    ]
    survivors.sort(key=lambda survivor: survivor.line)
    return Mutation(len(killed), len(alive) - len(survivors), survivors), stale


def _mutants(grader: Grader) -> list[Mutant]:
    problem = grader.problem
    end = marks_of(problem).first_line
    solution = "\n".join(reference_source(problem).split("\n")[: end and end - 1])
    constants = {name.upper(): value for name, value in problem.variant.items()}
    return mutants_of(solution, problem.entry, constants, _usual_values(grader.bank))


def _usual_values(bank: Bank) -> dict[str, object]:
    counts: dict[str, Counter[object]] = defaultdict(Counter)
    for entry in bank.entries:
        for name, value in entry.case.inputs.items():
            if isinstance(value, int | str | None) or (
                isinstance(value, float) and math.isfinite(value)
            ):
                counts[name][value] += 1
    return {name: count.most_common(1)[0][0] for name, count in counts.items()}

"""Mutates a problem's solution, and reports the mutants that its cases let through."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from harness.authoring.mutant_runner import try_sources
from harness.authoring.mutants import Mutant, make_mutants
from harness.oracle.bank import Bank
from harness.report.text import indent
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_with_imports
from harness.spec.document import SpecFault
from harness.spec.reference import read_marks, reference_source


class Survivor(Struct, frozen=True):
    key: str
    line: int
    diff: list[str]
    advice: str


class Mutation(Struct, frozen=True):
    killed: int
    equivalent: int
    survivors: list[Survivor]


def mutate(graders: Sequence[ProblemGrader]) -> tuple[Mutation, list[SpecFault]]:
    """The graders are of one problem's variants. It is enough that one of them kills a mutant."""
    known: set[str] = set()
    killed: set[str] = set()
    alive: dict[str, tuple[ProblemGrader, Mutant]] = {}
    for grader in graders:
        mutants = _make_mutants(grader)
        known |= {mutant.key for mutant in mutants}
        due = [mutant for mutant in mutants if mutant.reachable and mutant.key not in killed]
        passes = try_sources(grader, [mutant.source for mutant in due])
        for mutant, passed in zip(due, passes, strict=True):
            if passed:
                alive.setdefault(mutant.key, (grader, mutant))
            else:
                killed.add(mutant.key)
                alive.pop(mutant.key, None)
    equivalent = graders[0].problem.spec.equivalent
    survivors = [
        Survivor(key, mutant.line, mutant.diff, _advise(grader, mutant))
        for key, (grader, mutant) in alive.items()
        if key not in equivalent
    ]
    stale: list[SpecFault] = []
    for key in equivalent:
        if key in killed or key not in known:
            why = "a case kills this mutant" if key in killed else "there is no such mutant"
            stale.append((("equivalent", key), f"{why}; remove this line"))
    survivors.sort(key=lambda survivor: survivor.line)
    return Mutation(len(killed), len(alive) - len(survivors), survivors), stale


def _advise(grader: ProblemGrader, mutant: Mutant) -> str:
    """A call that tells a mutant from the reference is better advice than any rule of thumb."""
    result = grader.grade(read_with_imports(grader.problem, "the mutant", mutant.source))
    if not (result.failure and result.failure.call):
        return mutant.advice
    call = indent(result.failure.call, 2)
    return f"only a case aimed at it fails it; pin this one under `regressions`:\n{call}"


def _make_mutants(grader: ProblemGrader) -> list[Mutant]:
    problem = grader.problem
    end = read_marks(problem).first_line
    solution = "\n".join(reference_source(problem).split("\n")[: end and end - 1])
    constants = {name.upper(): value for name, value in problem.variant.items()}
    # The path of a problem's only data file is rightly always the same.
    counts = {k: v for k, v in _count_values(grader.bank).items() if [*v] != problem.spec.data}
    return make_mutants(solution, problem.entries, constants, counts)


def _count_values(bank: Bank) -> dict[str, Counter[object]]:
    """For each scalar input, how many cases have each of its values."""
    counts: dict[str, Counter[object]] = defaultdict(Counter)
    for bank_case in bank.cases:
        for name, value in bank_case.case.inputs.items():
            finite = isinstance(value, float) and math.isfinite(value)
            if finite or isinstance(value, int | str | None):
                counts[name][value] += 1
    return counts

"""Proves problems sound, several at a time."""

import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import as_completed
from contextlib import ExitStack, closing
from dataclasses import dataclass

from msgspec import Struct

from harness.authoring import soundness, variant_checks
from harness.authoring.blind_spots import find_blind_spots
from harness.authoring.mutation import Mutation, mutate
from harness.authoring.solutions import audit_solutions
from harness.errors import ProblemError
from harness.report.pictures import compute_pictures
from harness.service.grader import Grader
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_solution
from harness.spec.document import SpecFault
from harness.spec.ids import ProblemId
from harness.spec.problem import Problem


@dataclass(frozen=True)
class ValidationOptions:
    seeds: int = 1
    mutants: bool = True
    naming: bool = True  # whether each mistake must be named on the further seeds too


class SeedReport(Struct, frozen=True):
    """One variant on one seed."""

    problem: str
    seed: int
    cases: int
    elements: int
    ties: int
    unsteady: int
    most_used: float  # the largest share of its allowance that a right solution uses
    least_excess: float | None  # the same share for the mistake that comes closest to passing
    most_cost: float | None = None  # the largest share of its limit that a cost within it takes
    least_cost: float | None = None  # the least share that a slow solution's takes


class Report(Struct):
    problem: str
    sound: bool = False
    findings: list[str] = []
    runs: list[SeedReport] = []
    variants: int = 1
    mutation: Mutation | None = None
    reference: str = ""
    seconds: float = 0.0


def validate_all(
    service: Grader, names: Sequence[str], options: ValidationOptions
) -> Iterator[Report]:
    """A report for each problem, as it is ready."""
    futures = [service.submit(validate, service, name, options) for name in names]
    for future in as_completed(futures):
        yield future.result()


def validate(service: Grader, name: str, options: ValidationOptions) -> Report:
    report, start = Report(name), time.monotonic()
    try:
        _examine(service, options, report)
    except ProblemError as error:
        report.findings.append(str(error))
    report.findings = list(dict.fromkeys(report.findings))
    report.sound = not (report.findings or (report.mutation and report.mutation.survivors))
    report.seconds = round(time.monotonic() - start, 1)
    return report


def _examine(service: Grader, options: ValidationOptions, report: Report) -> None:
    catalogue = service.catalogue
    problem = catalogue.load(report.problem)
    # A variant that is asked for by name is tried alone, and without mutants.
    whole = not ProblemId.parse(report.problem).settings
    variants, graded = [problem], [problem.id]
    if whole:
        variants = [catalogue.load(name) for name in variant_checks.choose_compared(problem)]
        graded = variant_checks.choose_graded(problem)
        report.variants = variant_checks.count(problem)
    report.reference = problem.reference_file
    for variant in variants:
        _note(report, problem, soundness.find_text_faults(variant.spec, catalogue.files))
    with ExitStack() as stack:
        graders = [stack.enter_context(closing(service.load(name))) for name in graded]
        soundness.require_repeatable(graders[0])
        for grader in graders:
            _try_solutions(grader, report)
            _note(report, problem, variant_checks.find_lookalikes(grader, variants))
        _note(
            report, problem, find_blind_spots(graders[0], read_solution(problem)) if whole else ()
        )
        if options.mutants and whole:
            report.mutation, stale = mutate(graders)
            _note(report, problem, stale)
    compute_pictures(problem, service)  # raises for a picture that cannot be drawn
    for seed in range(1, options.seeds):
        with closing(service.load(problem.id, seed)) as grader:
            _try_solutions(grader, report, options.naming)


def _try_solutions(grader: ProblemGrader, report: Report, naming: bool = True) -> None:
    bank, audit = grader.bank, audit_solutions(grader, naming=naming)
    places = [f"in {grader.problem.id}"] * (grader.problem.id != report.problem)
    places += [f"on seed {grader.seed}"] * bool(grader.seed)
    for finding in (*soundness.audit_bank(grader), *audit.findings):
        if finding not in report.findings:
            report.findings.append(", ".join([*places, finding]))
    elements = sum(case.size for case in bank.cases)
    report.runs.append(
        SeedReport(
            grader.problem.id, grader.seed, len(bank.cases), elements, bank.ties, bank.unsteady,
            audit.most_used, min(audit.excesses, default=None),
            max(audit.costs_within, default=None), min(audit.costs_beyond, default=None),
        )
    )  # fmt: skip


def _note(report: Report, problem: Problem, faults: Iterable[SpecFault]) -> None:
    try:
        problem.refuse(faults)
    except ProblemError as error:
        report.findings += str(error).split("\n")

"""Proves problems sound, several at a time."""

import atexit
import functools
import multiprocessing
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass

from msgspec import Struct

from harness.authoring import soundness, variety
from harness.authoring.mutation import Mutation, mutate
from harness.authoring.solutions import audit_solutions
from harness.errors import ProblemError
from harness.grading.grader import Grader
from harness.report.computing import Computer
from harness.report.pictures import numbers_of
from harness.runner.launch import Runner, resident_wanted
from harness.spec.catalogue import Catalogue
from harness.spec.document import Fault
from harness.spec.problem import Problem


@dataclass(frozen=True)
class Options:
    seeds: int = 1
    mutants: bool = True
    naming: bool = True  # on further seeds


class Run(Struct, frozen=True):
    """One variant on one seed."""

    problem: str
    seed: int
    cases: int
    elements: int
    ties: int
    unsteady: int
    most_used: float  # the largest share of its allowance that a right solution uses
    least_excess: float | None  # the same share for the mistake that comes closest to passing


class Report(Struct):
    problem: str
    sound: bool = False
    findings: list[str] = []
    runs: list[Run] = []
    variants: int = 1
    mutation: Mutation | None = None
    reference: str = ""
    seconds: float = 0.0


def validate_all(
    catalogue: Catalogue, names: Sequence[str], options: Options, jobs: int
) -> Iterator[Report]:
    """A report for each problem, as it is ready."""
    if min(jobs, len(names)) <= 1:
        with _start_runner(catalogue) as runner:
            yield from (validate(runner, catalogue, name, options) for name in names)
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, len(names)), context, _enter_pool, (catalogue,))
    try:
        for future in as_completed(pool.submit(_in_pool, name, options) for name in names):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def validate(runner: Runner, catalogue: Catalogue, name: str, options: Options) -> Report:
    report, start = Report(name), time.monotonic()
    try:
        _examine(runner, catalogue, options, report)
    except ProblemError as error:
        report.findings.append(str(error))
    report.findings = list(dict.fromkeys(report.findings))
    report.sound = not (report.findings or (report.mutation and report.mutation.survivors))
    report.seconds = round(time.monotonic() - start, 1)
    return report


def _examine(runner: Runner, catalogue: Catalogue, options: Options, report: Report) -> None:
    problem = catalogue.load(report.problem)
    # A variant asked for by name is tried alone. Mutants are a matter for the whole family.
    whole = "@" not in report.problem
    variants = [catalogue.load(name) for name in variety.sampled(problem)] if whole else [problem]
    report.reference = problem.reference_file
    report.variants = variety.count(problem) if whole else 1
    for variant in variants:
        _note(report, problem, soundness.faults_in_text(variant.spec, catalogue.files))
    with ExitStack() as stack:
        graders = [
            stack.enter_context(Grader(runner, catalogue.load(name)))
            for name in (variety.covering(problem) if whole else [problem.id])
        ]
        soundness.require_repeatable(graders[0])
        for grader in graders:
            _try_solutions(grader, report)
            _note(report, problem, variety.lookalikes(grader, variants))
        if options.mutants and whole:
            report.mutation, stale = mutate(graders)
            _note(report, problem, stale)
    with Computer(runner) as computer:
        numbers_of(problem, computer)  # raises for a picture that cannot be drawn
    for seed in range(1, options.seeds):
        with Grader(runner, problem, seed=seed) as grader:
            _try_solutions(grader, report, options.naming)


def _try_solutions(grader: Grader, report: Report, naming: bool = True) -> None:
    bank, audit = grader.bank, audit_solutions(grader, naming=naming)
    places = [f"in {grader.problem.id}"] * (grader.problem.id != report.problem)
    places += [f"on seed {grader.seed}"] * bool(grader.seed)
    for finding in (*soundness.findings_in_bank(grader), *audit.findings):
        if finding not in report.findings:
            report.findings.append(", ".join([*places, finding]))
    elements = sum(entry.size for entry in bank.entries)
    report.runs.append(
        Run(
            grader.problem.id, grader.seed, len(bank.entries), elements, bank.ties, bank.unsteady,
            audit.most_used, min(audit.excesses, default=None),
        )
    )  # fmt: skip


def _note(report: Report, problem: Problem, faults: Iterable[Fault]) -> None:
    try:
        problem.refuse(faults)
    except ProblemError as error:
        report.findings += str(error).split("\n")


def _start_runner(catalogue: Catalogue) -> Runner:
    return Runner(resident=resident_wanted(), private=catalogue.private)


_validate_here: list[functools.partial[Report]] = []  # in a process of the pool


def _enter_pool(catalogue: Catalogue) -> None:
    runner = _start_runner(catalogue)
    atexit.register(runner.close)
    _validate_here.append(functools.partial(validate, runner, catalogue))


def _in_pool(name: str, options: Options) -> Report:
    return _validate_here[0](name, options)

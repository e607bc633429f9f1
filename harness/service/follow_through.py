"""Follow-through credit: a mistake in an earlier part costs there, and nowhere else.

When an answer fails, each earlier part that it uses is tried on that part's own cases. The staff's
version takes the place of any that fails, and the answer is graded again. The staff's code runs in
a process of its own; see `worker/parts`.
"""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from harness.grading.case_runner import CaseRunner
from harness.grading.result import Result
from harness.protocol.messages import Load, Part
from harness.sandbox.budget import Budget
from harness.service.placing import read_project
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_with_imports
from harness.spec.problem import Problem
from harness.spec.signature import parse_signatures
from harness.submission.model import Submission
from harness.submission.part_files import find_homes
from harness.submission.syntax import parse

COUNTS_ONCE = (
    "{fault}. So this was graded with the staff's {names} in place of yours, and that mistake "
    "counts only there. With your own, it scores {score:.2f}."
)
MEND_FIRST = "{fault}. That may be the cause here, so mend it first."
ONLY_OFFICIALLY = (
    "This builds on {parts}. If your answer there is wrong, the official run uses the staff's in "
    "its place. A pack cannot."
)


class _Fault(NamedTuple):
    part: Problem
    why: str
    is_absent: bool = False


def follow_through(
    grader: ProblemGrader,
    parts: Sequence[ProblemGrader],
    runner: CaseRunner,
    own: Result,
    *,
    shrink: bool,
) -> Result:
    """`own` is the failing result of the code that `runner` loads."""
    if grader.is_packed:
        note = ONLY_OFFICIALLY.format(parts=", ".join(grader.problem.spec.builds_on))
        return replace(own, notes=[*own.notes, note])
    used = [part for part in parts if _mentions(runner.load.submission, part.problem.entries)]
    if not (faults := [found for part in used if (found := _find_fault(part, runner))]):
        return own
    faulty = [each.part for each in faults]
    runner = use_staffs(grader.problem, faulty, _renew(runner))
    runner = _salvage(grader.problem, [each.part for each in faults if each.is_absent], runner)
    result = replace(grader.grade_runner(runner, shrink), file=own.file)
    fault = ". ".join(each.why for each in faults)
    # On equal scores this shows the answer's own mistake, unless the swap is what broke it.
    is_clearer = result.groups and (result.verdict != "error" or own.verdict == "error")
    if result.score > own.score or (result.score == own.score and is_clearer):
        names = " and ".join(f"`{name}`" for problem in faulty for name in problem.entries)
        note = COUNTS_ONCE.format(fault=fault, names=names, score=own.score)
        credited = [problem.id for problem in faulty if result.score > own.score]
        return replace(result, notes=[note, *result.notes], staff_parts=credited)
    return replace(own, notes=[MEND_FIRST.format(fault=fault), *own.notes]) if own.groups else own


def use_staffs(problem: Problem, parts: Sequence[Problem], runner: CaseRunner) -> CaseRunner:
    """A runner in whose workers these parts are the staff's."""
    source = "\n".join(f"from {part.module} import {', '.join(part.entries)}" for part in parts)
    described = [each for part in parts for each in _describe(part)]
    names = [each.name for each in described]
    staff = Load(read_with_imports(problem, "parts", source), names, names[0], "function", [])
    data = {name: path for part in parts for name, path in part.data.items()}
    return dataclasses.replace(
        runner,
        load=replace(runner.load, parts=described, stubbed=True),
        staff=replace(staff, parts=described),
        data=data | runner.data,
    )


def _salvage(problem: Problem, parts: Sequence[Problem], runner: CaseRunner) -> CaseRunner:
    """A runner whose workers get past these parts' files, unless those hold the answer too."""
    submission = runner.load.submission
    answers = {p for e in problem.signatures for p in find_homes(submission, e, problem.module)}
    files, starter = dict(submission.files), read_project(problem)
    salvaged: dict[str, list[str]] = {}
    for part in parts:
        for entry in part.signatures:
            for path in find_homes(submission, entry, part.module) - answers:
                salvaged.setdefault(path, []).append(entry.name)
                if path not in files or not parse(files[path]):  # the starter's may have helpers
                    files[path] = starter.read(path.removeprefix(submission.workdir)) or b""
    load = replace(runner.load, submission=replace(submission, files=files), salvaged=salvaged)
    return dataclasses.replace(runner, load=load)


def _find_fault(part: ProblemGrader, runner: CaseRunner) -> _Fault | None:
    submission, name = runner.load.submission, part.problem.id
    probe = part.make_runner(submission, budget=_renew(runner).budget)
    load = replace(runner.load, forbids=probe.load.forbids, parts=_describe(part.problem))
    load = replace(load, watch="never")
    cases = [each for each in part.bank.cases if each.runs_on(runner.device)]
    run = dataclasses.replace(probe, load=load).run_cases(cases)
    errors = filter(None, (each.comparison.run_error for each in run.results))
    if run.loaded.run_error or any(e.missing and "NameError" in e.types for e in errors):
        why = f"Your answer to {name} is missing or cannot be imported"
        return _Fault(part.problem, why, is_absent=True)
    failing = [each.bank_case.credited_to for each in run.results if not each.comparison.passed]
    if not (failing or run.skipped):
        return None
    shown = [
        group for group, info in part.bank.groups.items() if group in failing and not info.hidden
    ]
    where = f" ({', '.join(shown)})" * bool(shown)
    return _Fault(part.problem, f"Your answer to {name} fails its own cases{where}")


def _describe(problem: Problem) -> list[Part]:
    first, *others = problem.entries
    methods = [each.name for each in parse_signatures(problem.spec.methods)]
    return [
        Part(first, problem.module, problem.spec.kind, methods),
        *(Part(name, problem.module, "function", []) for name in others),
    ]


def _mentions(submission: Submission, names: list[str]) -> bool:
    texts = [*submission.files.values(), *map(str.encode, submission.cells.values())]
    return any(
        name.encode() in text for text in (*texts, submission.pickled or b"") for name in names
    )


def _renew(runner: CaseRunner) -> CaseRunner:
    """With a fresh share of time, since the faulty part may be one that hangs."""
    parent: Budget = runner.budget.parent or runner.budget
    return dataclasses.replace(runner, budget=parent.share(runner.budget.seconds))

"""Follow-through credit: a mistake in an earlier part costs there, and nowhere else.

When an answer fails, each earlier part that it uses is tried on that part's own cases. The staff's
version takes the place of any that fails, and the answer is graded again. The staff's code runs in
a process of its own; see `worker/parts`.
"""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from harness.grading.case_runner import CaseRunner
from harness.grading.result import Result
from harness.protocol.messages import Load, Part
from harness.sandbox.budget import Budget
from harness.service.problem_grader import ProblemGrader
from harness.service.references import read_with_imports
from harness.spec.problem import Problem
from harness.spec.signature import parse_signatures
from harness.submission.model import Submission

COUNTS_ONCE = (
    "{fault}. So this was graded with the staff's {names} in place of yours, and that mistake "
    "counts only there. With your own, it scores {score:.2f}."
)
MEND_FIRST = "{fault}. That may be the cause here, so mend it first."
ONLY_OFFICIALLY = (
    "This builds on {parts}. If your answer there is wrong, the official run uses the staff's in "
    "its place. A pack cannot."
)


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
    if not (
        faults := {p.problem.id: (p.problem, why) for p in used if (why := _find_fault(p, runner))}
    ):
        return own
    faulty = [problem for problem, _ in faults.values()]
    runner = use_staffs(grader.problem, faulty, _renew(runner))
    result = replace(grader.grade_runner(runner, shrink), file=own.file)
    fault = ". ".join(why for _, why in faults.values())
    # On equal scores this shows the answer's own mistake, unless the swap is what broke it.
    is_clearer = result.groups and (result.verdict != "error" or own.verdict == "error")
    if result.score > own.score or (result.score == own.score and is_clearer):
        names = " and ".join(f"`{name}`" for problem in faulty for name in problem.entries)
        note = COUNTS_ONCE.format(fault=fault, names=names, score=own.score)
        return replace(result, notes=[note, *result.notes])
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


def _find_fault(part: ProblemGrader, runner: CaseRunner) -> str | None:
    """Why the submission's version of the part is wrong, if it is."""
    submission, name = runner.load.submission, part.problem.id
    probe = part.make_runner(submission, budget=_renew(runner).budget)
    load = replace(runner.load, forbids=probe.load.forbids, parts=_describe(part.problem))
    cases = [each for each in part.bank.cases if each.runs_on(runner.device)]
    run = dataclasses.replace(probe, load=load).run_cases(cases)
    failing = [each.bank_case.credited_to for each in run.results if not each.comparison.passed]
    if not (failing or run.skipped or run.loaded.run_error):
        return None
    shown = [
        group for group, info in part.bank.groups.items() if group in failing and not info.hidden
    ]
    return f"Your answer to {name} fails its own cases" + f" ({', '.join(shown)})" * bool(shown)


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

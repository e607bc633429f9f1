"""Grades a learner's drafts for one problem, within one budget of time. The best one counts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from harness.errors import TryAgain
from harness.grading.result import Failure, Result
from harness.sandbox.budget import Budget
from harness.sandbox.worker_client import TOTAL_SHARE, limit_loading
from harness.service import selection
from harness.service.placing import choose_drafts, is_of_project
from harness.service.problem_grader import ProblemGrader
from harness.spec.ids import ProblemId
from harness.spec.problem import Problem
from harness.submission.reading import MAX_LISTED, CandidateFile, list_names

SHORT_RUN = 0.15  # of the budget, at most
Grade = Callable[[CandidateFile, Budget], Result]


class Attempts(NamedTuple):
    best: Result
    tried: list[tuple[CandidateFile, Result]]
    other_variant: bool  # whether the best one fails, and was started from another variant


def try_drafts(
    grader: ProblemGrader,
    files: list[CandidateFile],
    asked: list[str] | None,
    budget: Budget,
    shrink: bool,
    parts: Sequence[ProblemGrader],
) -> Attempts:
    """`parts` are the problems that this one builds on."""
    problem, _ = grader.problem, grader.bank  # a faulty problem gives no result for any file

    def grade(draft: CandidateFile, share: Budget) -> Result:
        if draft.submission is None:
            return selection.explain_unreadable(draft, problem.id)
        name = selection.find_other_name(draft, problem, asked)
        result = grader.grade(draft.submission, name, shrink=shrink, budget=share)
        result = replace(result, file=draft.file)
        cause = result.verdict == "not-found" and _explain_absence(draft, problem, result)
        return replace(result, failure=Failure(cause)) if cause else result

    drafts = choose_drafts(files, problem, asked or [])
    seconds = limit_loading(problem.spec.limits) + TOTAL_SHARE * problem.spec.limits.seconds
    results = schedule_drafts(drafts, problem.entry, budget, seconds, grade)
    tried = [(draft, results[draft.file]) for draft in drafts if draft.file in results]
    draft, best = max(tried, key=lambda attempt: _rank(attempt[1]))
    started = [m for m in draft.contents.markers if ProblemId.parse(m).base == problem.base_id]
    used = set(draft.submission.files if draft.submission else ())
    others = set(asked or []) - {problem.entry}
    if best.verdict == "not-found" and _answers_only(draft, others, problem):
        absent = Failure(f"None of your files defines `{problem.entry}`.")
        return Attempts(replace(best, file="", failure=absent, printed="", notes=[]), tried, False)
    rivals = [each for each in files if each.file in results or not is_of_project(each, problem)]
    notes = list(
        _describe_choice(best, list(results.values()), rivals, problem.entry, others, used)
    )
    if problem.spec.builds_on and draft.submission and not best.passed:
        from harness.service.follow_through import follow_through

        name = selection.find_other_name(draft, problem, asked)
        runner = grader.make_runner(draft.submission, name, budget.share(seconds))
        again = partial(follow_through, grader, parts, runner, best, shrink=shrink)
        try:
            best = again()
        except TryAgain:  # the fork server was replaced
            for each in (grader, *parts):
                each.close()
            best = again()
    if other_variant := bool(asked and started) and not (problem.id in started or best.passed):
        other = started[0][:200]
        notes.insert(
            0, f"This file was started from another variant, `{other}`. Yours is `{problem.id}`."
        )
    return Attempts(replace(best, notes=[*best.notes, *notes]), tried, other_variant)


def schedule_drafts(
    drafts: list[CandidateFile], entry: str, budget: Budget, seconds: float, grade: Grade
) -> dict[str, Result]:
    """Results by file, until one passes. A draft that repeats another's definition gets none.

    `seconds` is what one file may take. Several drafts first get a short run each, in half as
    much time again, so that a slow one cannot keep a right one from being tried. Those that were
    cut short then share the whole time, the most promising first.
    """
    if len(drafts) == 1:
        return {drafts[0].file: grade(drafts[0], budget.share(seconds))}
    from harness.submission.definitions import hash_definition

    hashes = [hash_definition(draft, entry) for draft in drafts]
    results: dict[str, Result] = {}
    cut_short: list[CandidateFile] = []
    tried: set[str] = set()
    first_round = budget.share(min(seconds, budget.left) / 2)
    for at, (draft, definition) in enumerate(zip(drafts, hashes, strict=True)):
        if definition in tried:
            continue
        fair_share = first_round.left / len(set(hashes[at:]) - tried)
        short_run = first_round.share(min(fair_share, SHORT_RUN * seconds))
        result = results[draft.file] = grade(draft, short_run)
        if result.passed:
            return results
        if short_run.left <= 0:
            cut_short.append(draft)
        if result.groups:  # or the rest of the file kept it from loading, and a twin may load
            tried.add(definition)
    second_round = budget.share(seconds)
    # One that was still loading has shown nothing against it yet.
    cut_short.sort(key=lambda d: (-results[d.file].score, bool(results[d.file].groups)))
    for draft in cut_short:
        if second_round.left <= 0:
            break
        results[draft.file] = max(grade(draft, second_round), results[draft.file], key=_rank)
        if results[draft.file].passed:
            break
    return results


def _explain_absence(draft: CandidateFile, problem: Problem, result: Result) -> str | None:
    if draft.submission and draft.submission.script == b"" and not draft.submission.pickled:
        return f"`{draft.file}` is missing or empty. It should define `{problem.entry}`."
    if result.failure and problem.signatures[0].match_file_name(draft.file):
        return result.failure.message.replace("Your code", f"`{draft.file}`", 1)
    return selection.find_in_prose([problem.entry], [draft])


def _answers_only(draft: CandidateFile, others: set[str], problem: Problem) -> bool:
    """Whether it answers other problems, with no sign that it was meant for this one too."""
    defined = set(draft.contents.definitions)
    texts = [*(draft.submission.sources if draft.submission else []), *draft.prose]
    is_mentioned = any(problem.entry in str(text) for text in texts)
    return bool(defined) and defined <= others and not is_mentioned


def _rank(result: Result) -> tuple[bool, float, bool]:
    return result.passed, result.score, result.verdict != "not-found"


def _describe_choice(
    best: Result,
    tried: list[Result],
    files: list[CandidateFile],
    entry: str,
    others: set[str],
    used: set[str],
) -> Iterator[str]:
    """`others` has the other problems' entries. The files that answer those need no mention.

    Nor do those that the best one has `used`, or that could not have been meant as the answer.
    """

    def may_be_meant(file: CandidateFile) -> bool:
        defined = file.contents.definitions
        if best.passed:
            return entry in defined
        return bool(defined or file.unreadable) and others.isdisjoint(file.contents.names)

    graded = {result.file for result in tried} | used
    files = [each for each in files if each.file in graded or may_be_meant(each)]
    if len(files) <= 1:
        return
    beaten = [f"`{r.file}` ({r.score:.2f})" for r in tried if r is not best]
    left = [each.file for each in files if each.file not in graded]
    yield (
        f"`{best.file}` counts."
        + (f" It scores at least as well as {', '.join(beaten)}." if beaten else "")
        + (f" Not graded for this problem: {list_names(left)}." if left else "")
    )
    unread = [each.unreadable for each in files if each.unreadable and each.file != best.file]
    yield from [] if best.passed else unread[:MAX_LISTED]

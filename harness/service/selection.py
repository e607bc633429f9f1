"""Decides which problems a submission answers, and which of its code answers each."""

import itertools
import re
from contextlib import suppress

from harness.catalogue import Catalogue
from harness.errors import ProblemError, UsageError
from harness.grading.result import Failure, Result
from harness.spec.ids import ProblemId
from harness.spec.problem import Problem
from harness.submission.assembling import MAX_SOURCE_BYTES
from harness.submission.reading import CandidateFile
from harness.submission.syntax import parse

# For a spec that is not valid YAML.
SIGNATURE = re.compile(r"^signature\b[\s:>|'\"-]*(?:def |class )?(\w+) *\(", re.MULTILINE)
EXTENDS = re.compile(r"^extends\b[ :'\"]*([\w-]+)", re.MULTILINE)
MIN_LIKENESS = 0.7  # of a misspelt name to an entry's


def find_problems(files: list[CandidateFile], catalogue: Catalogue, *, strict: bool) -> list[str]:
    """Each file's marked problems or, without a marker, those whose entries it defines.

    Faulty problems are found too, so that loading them reports the fault. So is a marker that
    names no problem, if `strict`.
    """
    survey = catalogue.survey
    # Where problems share an entry name: a course's before a bundled one, else the original.
    usable = sorted(survey.problems, key=lambda each: (each.bundled, bool(each.extends)))
    ranked = [(entry, name) for name in survey.broken for entry in _guess_entries(name, catalogue)]
    ranked += [(each.entry, each.id) for each in usable]
    found: list[str] = []
    for file in files:
        markers = [m for m in file.contents.markers if strict or _exists(m, catalogue)]
        marked = {ProblemId.parse(marker).base: marker for marker in markers}
        # A live object's cell may hold the markers of other answers too.
        if marked and not (file.contents.live and marked.keys() <= {name for _, name in ranked}):
            found += marked.values()
            continue
        preferred = [(entry, marked[name]) for entry, name in ranked if name in marked]
        by_entry = dict(reversed(preferred + ranked))
        names = [by_entry[name] for name in file.contents.names if name in by_entry]
        found += names or marked.values()
    return list(dict.fromkeys(found))


def find_other_name(file: CandidateFile, problem: Problem, asked: list[str] | None) -> str | None:
    """For a problem that was asked for, a file's only definition serves under any name.

    That is, unless the file plainly answers one of the problems that were asked for, or is the
    module in which the spec says that other code will look for the entry.
    """
    definitions = file.contents.definitions
    serves = (
        asked
        and len(definitions) == len(problem.entries) == 1
        and set(asked).isdisjoint(file.contents.names)
        and not problem.signatures[0].match_file_name(file.file)
    )
    return definitions[0] if serves else None


def explain_unreadable(file: CandidateFile, problem: str | None) -> Result:
    failure = Failure(file.unreadable)
    return Result(problem, "error" if file.file else "not-found", file=file.file, failure=failure)


def explain_no_answer(files: list[CandidateFile], catalogue: Catalogue) -> Result:
    import difflib

    first, survey = files[0], catalogue.survey
    if first.submission is None:
        return explain_unreadable(first, None)
    if survey.broken:
        faults = "\n".join(survey.broken.values())
        raise ProblemError(
            f"{first.file} answers no usable problem, and may answer a faulty one:\n{faults}"
        )
    if first.submission.script is not None and not parse(first.submission.script):
        from harness.feedback.failure import describe_syntax_error

        failure = describe_syntax_error(first.submission)
        return Result(None, "error", file=first.file, failure=failure)
    entries = {summary.entry: summary.id for summary in reversed(survey.problems)}
    names = [name for file in files for name in file.contents.names if len(name) < 100][:200]
    pairs = itertools.product(names, entries)
    rated = ((difflib.SequenceMatcher(None, n.lower(), e.lower()).ratio(), n, e) for n, e in pairs)
    likeness, name, entry = max(rated, default=(0, "", ""))
    problem, message = None, find_in_prose(list(entries), files)
    if not message and likeness >= MIN_LIKENESS:
        problem = entries[entry]
        message = f"It defines `{name}`. Did you mean `{entry}`, the entry of {problem}?"
    message = message or (
        "It defines no problem's entry. `harness list` shows the names, and "
        "--problem ID grades a file's only function under any name."
    )
    return Result(problem, "not-found", file=first.file, failure=Failure(message))


def find_in_prose(entries: list[str], files: list[CandidateFile]) -> str | None:
    """Advice, if one of the entries is defined in a notebook's Markdown."""
    prose = "\n".join(text for file in files for text in file.prose)
    typed = set(re.findall(r"\b(?:def|class) +(\w+)", prose))
    for entry in entries:
        if entry in typed:
            return f"`{entry}` is typed in a Markdown cell. Change that cell's type to Code."
    return None


def _exists(marker: str, catalogue: Catalogue) -> bool:
    try:
        with suppress(ProblemError):  # it exists, and is faulty
            catalogue.load(marker)
    except UsageError:
        return False
    return True


def _guess_entries(name: str, catalogue: Catalogue) -> set[str]:
    """The names that a faulty spec's entry may have, going by its text."""
    entries = {summary.id: summary.entry for summary in catalogue.survey.problems}
    guesses, seen = {name.replace("-", "_")}, set()
    while name in catalogue.files and name not in entries and name not in seen:
        seen.add(name)
        text = ""
        with suppress(OSError), catalogue.files[name].open("rb") as file:
            text = file.read(MAX_SOURCE_BYTES).decode(errors="replace")
        if signature := SIGNATURE.search(text):
            return {signature[1]}
        guesses.update(re.findall(r"\b(\w+)\(", text))
        name = parent[1] if (parent := EXTENDS.search(text)) else ""
    return {entries[name]} if name in entries else guesses

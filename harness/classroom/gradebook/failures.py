"""Sorts failing answers into those that fail alike, so that one comment serves them all."""

import re

from harness.cache import digest
from harness.grading.result import Result

MAX_LENGTH = 300
PARTICULARS = re.compile(r"'\w+'|\d+")  # a student's own names, and sizes


def describe_mistake(result: Result) -> str:
    if result.mistake or result.passed:
        return (result.mistake or "")[:MAX_LENGTH]
    if result.failure and not result.failure.mismatch:
        return _summarise_message(result)[:MAX_LENGTH]
    failed = [group.name for group in result.groups if not group.passed]
    where = "every group" if len(failed) == len(result.groups) else ", ".join(failed)
    return f"No diagnosis; it fails {where}."[:MAX_LENGTH]


def describe_behaviour(result: Result) -> str:
    """One wrong value, which tells apart groups that have the same diagnosis or none."""
    if result.known_mistake or not (result.failure and (mismatch := result.failure.mismatch)):
        return ""
    at = mismatch.columns.index(mismatch.index[-1]) if mismatch.index else 0
    return f"It gives {mismatch.yours[at]} where {mismatch.expected[at]} is right."


def label_failure(name: str, result: Result) -> str:
    """A label for adjustments.csv. It is the same for one known mistake, or for one behaviour."""
    if result.passed:
        return ""
    alike = result.known_mistake or hash_wrong_values(result)
    alike = alike or result.mistake or PARTICULARS.sub("", describe_mistake(result))
    # Those who also fail in other ways have other scores, and may need another comment.
    return f"failure-{digest([name, result.verdict, alike, result.score])[:6]}"


def hash_wrong_values(result: Result) -> str:
    """Equal for answers that give the same wrong numbers, however they are written.

    `margin` is the largest error over all the cases, so two different faults seldom share it.
    """
    if not (result.failure and result.failure.mismatch):
        return ""
    failed = [group.name for group in result.groups if not group.passed]
    size = f"{result.margin:.2e}" if result.margin else result.failure.mismatch.error
    return digest([result.problem, failed, size])


def _summarise_message(result: Result) -> str:
    return result.failure.message.partition("\n")[0] if result.failure else ""

"""Judges the cases that are not compared with the reference: by their targets, or by a check."""

from harness.cases.judging import find_missed_target
from harness.oracle.bank import BankCase
from harness.oracle.client import Oracle
from harness.oracle.expected import select_compared, select_part
from harness.protocol.messages import Outcome


def find_objections(oracle: Oracle, due: list[tuple[BankCase, Outcome | None]]) -> list[str | None]:
    """An objection or None for each case. Without an outcome, the reference's own is judged."""
    checked = [
        (case.check or "", case.raw, select_compared(case.expected, outcome) if outcome else None)
        for case, outcome in due
        if not case.targets
    ]
    answers = iter(oracle.check(checked))
    return [miss_targets(*pair) if pair[0].targets else next(answers) for pair in due]


def miss_targets(bank_case: BankCase, outcome: Outcome | None) -> str | None:
    """The outcome's types and shapes are known to be right."""
    wants = bank_case.expected.wants
    values = outcome.values if outcome else [want.to_value() if want else None for want in wants]
    values = [select_part(w, got) if w else None for w, got in zip(wants, values, strict=True)]
    return find_missed_target(bank_case.targets, bank_case.case, values, bank_case.held_out)

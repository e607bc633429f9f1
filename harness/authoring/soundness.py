"""Checks on a problem's text and its reference that need no solution to be graded."""

from collections import Counter
from collections.abc import Collection, Iterator

import msgspec

from harness.cases.sampling import Sampler
from harness.cases.script import script
from harness.errors import ProblemError
from harness.oracle.bank_builder import describe_non_finite
from harness.oracle.bank_cases import list_non_finite
from harness.report.markdown import find_tex_faults
from harness.report.text import indent
from harness.service.problem_grader import ProblemGrader
from harness.spec.conform import suggest
from harness.spec.document import Keys, SpecFault
from harness.spec.domains import get_domains
from harness.spec.model import Spec

REPEATED = 2  # cases of each group


def find_text_faults(spec: Spec, ids: Collection[str]) -> Iterator[SpecFault]:
    texts: dict[Keys, str] = {("statement",): spec.statement, ("returns",): spec.returns}
    texts |= {("hints", i): hint for i, hint in enumerate(spec.hints)}
    texts |= {("examples", i, "explanation"): e.explanation for i, e in enumerate(spec.examples)}
    texts |= {("pictures", i, "caption"): p.caption for i, p in enumerate(spec.pictures)}
    for name, domain in get_domains(spec).items():
        texts["sizes" if name in spec.sizes else "arguments", name, "about"] = domain.about
    for keys, text in texts.items():
        yield from ((keys, fault) for fault in find_tex_faults(text))
    for index, name in enumerate(spec.requires):
        if name not in ids:
            yield ("requires", index), f"there is no problem `{name}`; {suggest(name, ids)}"


def require_repeatable(grader: ProblemGrader) -> None:
    """Call this before the bank is built, since that would mistake a changing result for noise."""
    problem, sampler = grader.problem, Sampler(grader.problem, grader.seed, grader.oracle.draw)
    groups = [name for name, group in problem.spec.groups.items() if not group.check]
    cases = [drawn.case for name in groups for drawn in sampler.draw_more(name, REPEATED)]
    answers = grader.oracle.derive([(case.encode(), "exact") for case in cases * 2])
    for case, first, second in zip(cases, answers, answers[len(cases) :], strict=False):
        if msgspec.msgpack.encode(first.wants) != msgspec.msgpack.encode(second.wants):
            call = indent(script([case]), 2)
            raise ProblemError(
                f"{problem.reference_file}: the reference gives two results for one call; keep no "
                f"state between calls, and judge random results with a `check`:\n{call}"
            )


def audit_bank(grader: ProblemGrader) -> Iterator[str]:
    file, spec, bank = grader.problem.reference_file, grader.problem.spec, grader.bank
    examples = (each for each in bank.cases if each.group == "examples")
    shown = {kind for each in examples for kind in list_non_finite(each)}
    for bank_case in bank.cases:
        if kinds := sorted(list_non_finite(bank_case) - shown):
            yield describe_non_finite(file, kinds[0], bank_case)
            break
    credited = Counter(each.credited_to for each in bank.cases if len(each.edges) <= 1)
    for name in [*spec.groups, *spec.edges]:
        if not credited[name]:
            advice = "widen the inputs" if name in spec.edges else "they all lie on an edge"
            yield f"{grader.problem.spec_file}: `{name}` has no case of its own; {advice}"
    if bank.unsteady:
        yield (
            f"{file}: on {bank.unsteady} cases the reference's float32 result is beyond its own "
            "tolerance, or misses a target; it may overflow, cancel, or draw random numbers "
            "without a `check`"
        )

"""Ranks pairs of submissions over all the problems, with what grading them showed."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, pairwise

from harness.classroom.answers import AnswerReader, Part, parse_part, select_parts
from harness.classroom.gradebook.failures import hash_wrong_values
from harness.classroom.similarity.fingerprints import Fingerprint, take_fingerprint
from harness.classroom.similarity.pairs import Comparer, Likeness
from harness.grading.result import Result
from harness.report.text import pluralise
from harness.spec.problem import Problem
from harness.spec.reference import extract_solution, read_marks, reference_source
from harness.submission.reading import read_code

# Evidence is counted in operations that only the two answers have in common.
LISTED, STRONG = 2, 20
SMALL_CLASS = 30  # a larger one has more likenesses by chance, so more is needed to list a pair
SAME_FAULT, SAME_KNOWN_MISTAKE, THEIR_VARIANT = 4, 1.5, 6
MIN_SIZE = 12  # operations. Shorter answers are often alike by chance.
FEW = 3  # so few students have a variant that an answer to it points at them
ALL_OF_REFERENCE, ITS_NAMES = 0.95, 0.7
# Honest answers match a shorter reference even in its names, which the problem's page suggests.
LONG_REFERENCE = 20
REFERENCE = "reference.py"
REWRITTEN = 0.2  # how much more of what two answers compute is alike than of how they are written
RIVALS, MAX_BACKGROUND = 3, 5  # see `_discount_background`
SIGN = 0.4  # less evidence than this, from one problem, is left out


@dataclass
class Finding:
    """About two submissions; or about one, if `other` is empty."""

    one: str
    other: str = ""
    source: str = ""  # for one submission: what it may be copied from
    evidence: float = 0
    size: int = 0
    reasons: dict[str, list[str]] = field(default_factory=dict)  # by problem

    @property
    def is_strong(self) -> bool:
        return self.evidence >= STRONG


class ProblemAnswers:
    """What the class handed in for one problem, whichever its variants."""

    def __init__(self, name: str, problem: Problem) -> None:
        self.name, self.entry = name, problem.entry
        self.prints: dict[str, Fingerprint] = {}
        self.holders: dict[str, list[str]] = defaultdict(list)  # of each variant
        self.faults: dict[str, list[str]] = defaultdict(list)  # who gives each wrong result
        self.fault_of: dict[str, tuple[str, float]] = {}
        self.solved: dict[str, str] = {}  # who answers another variant, and which
        self.reader = AnswerReader(problem)
        handed_out = (take_fingerprint([parse_part("", text)]) for text in self.reader.handed_out)
        self.starter = set[int]().union(*(each.features for each in handed_out))
        (reference,) = read_code(reference_source(problem), lambda _: False)
        self.solution_parts = [[parse_part(REFERENCE, extract_solution(problem))]]
        self.solution_parts += (select_parts(reference, [n]) for n in read_marks(problem).right)
        self.solutions = list(map(take_fingerprint, self.solution_parts))
        self.copied: dict[str, int] = {}  # who copied one of the solutions, and which

    def add(self, submission: str, parts: list[Part], result: Result, solves: str) -> None:
        self.holders[result.problem or ""].append(submission)
        if result.verdict == "not-found" or not parts:
            return
        self.prints[submission] = take_fingerprint(parts)
        if solves:
            self.solved[submission] = solves
        elif fault := hash_wrong_values(result):
            self.faults[fault].append(submission)
            worth = SAME_KNOWN_MISTAKE if result.known_mistake else SAME_FAULT
            self.fault_of[submission] = fault, worth

    @cached_property
    def comparer(self) -> Comparer:
        natural = set[int]().union(*(solution.features for solution in self.solutions))
        return Comparer(self.prints, self.starter, natural)

    @cached_property
    def blind(self) -> Comparer:
        """Weighs all features alike: a reference is no less copied because many have copied it."""
        return Comparer({}, self.starter, set())

    def list_candidates(self) -> set[tuple[str, str]]:
        pairs = [*self.comparer.list_candidates()]
        for alike in self.faults.values():
            pairs += combinations(alike, 2) if len(alike) <= FEW else pairwise(alike)
        for name, variant in self.solved.items():
            pairs += ((name, o) for o in self.holders[variant] if len(self.holders[variant]) <= FEW)
        return {(min(pair), max(pair)) for pair in pairs}

    def weigh_pair(self, finding: Finding) -> None:
        """Add this problem's evidence."""
        one, other = finding.one, finding.other
        if one not in self.prints or other not in self.prints:
            return
        likeness = self.comparer.compare(self.prints[one], self.prints[other])
        signs = [(likeness.evidence, _describe(likeness))]
        if (fault := self.fault_of.get(one)) and fault == self.fault_of.get(other):
            count = len(self.faults[fault[0]])
            rest = {2: "nobody else gives", 3: "one other gives"}.get(
                count, f"{count - 2} others give"
            )
            signs.append(
                (fault[1] * self.comparer.weigh(count), f"the same wrong values, which {rest}")
            )
        for copier, owner in ((one, other), (other, one)):
            holders = self.holders.get(self.solved.get(copier, ""), [])
            if owner in holders and (len(holders) <= FEW or likeness.evidence >= 1):
                signs.append(
                    (THEIR_VARIANT, f"{copier} answers the variant that {owner} was given")
                )
                finding.size += MIN_SIZE
        if reasons := [reason for evidence, reason in signs if evidence >= SIGN]:
            finding.evidence += sum(evidence for evidence, _ in signs)
            finding.size += likeness.size
            finding.reasons[self.name] = reasons

    def list_lone_findings(self) -> Iterator[Finding]:
        for name, own in self.prints.items():
            for at, solution in enumerate(self.solutions):
                if reason := self._match_solution(own, solution):
                    self.copied[name] = at
                    yield Finding(name, "", "the reference", STRONG, reasons={self.name: [reason]})
                    break
        for name, variant in self.solved.items():
            given = pluralise(len(self.holders[variant]), "other")
            reason = f"fails its own variant, and passes {variant}, which {given} had"
            yield Finding(name, "", "another variant", LISTED, reasons={self.name: [reason]})

    def read_copied_solution(self, submission: str) -> list[Part]:
        at = self.copied.get(submission)
        return [] if at is None else self.solution_parts[at]

    def _match_solution(self, own: Fingerprint, solution: Fingerprint) -> str:
        if (
            len(set(own.operations).intersection(solution.operations))
            < len(solution.operations) / 4
        ):
            return ""  # to save time
        likeness = self.blind.compare(own, solution)
        if likeness.size < MIN_SIZE or likeness.written < ALL_OF_REFERENCE:
            return ""
        is_long = likeness.size >= LONG_REFERENCE
        if likeness.identical or (is_long and likeness.surface >= ITS_NAMES):
            return f"{likeness.written:.0%} of the reference's structure, with its names"
        is_rare = self.comparer.compare(own, solution).evidence >= STRONG
        return f"{likeness.written:.0%} of the reference's structure, which is rare" * is_rare


def rank_findings(problems: list[ProblemAnswers]) -> list[Finding]:
    """The pairs, the likeliest copy first; and then what concerns one submission."""
    candidates = {pair for problem in problems for pair in problem.list_candidates()}
    findings = [Finding(one, other) for one, other in sorted(candidates)]
    for finding in findings:
        for problem in problems:
            problem.weigh_pair(finding)
    _discount_background(findings)
    count = max([SMALL_CLASS, *(len(problem.prints) for problem in problems)])
    least = LISTED * math.log(count, SMALL_CLASS)
    pairs = [each for each in findings if each.evidence >= least and each.size >= MIN_SIZE]
    lone = [finding for problem in problems for finding in problem.list_lone_findings()]
    return [
        *sorted(pairs, key=lambda finding: -round(finding.evidence, 6)),
        *sorted(lone, key=lambda finding: (-finding.evidence, finding.one)),
    ]


def _discount_background(findings: list[Finding]) -> None:
    """A natural answer is somewhat like many others, while a copy is far more like its original.

    The discount has a limit, so that a ring of copiers does not pass for a natural answer.
    """
    likest: dict[str, list[float]] = defaultdict(list)
    for finding in sorted(findings, key=lambda finding: -finding.evidence):
        for name in (finding.one, finding.other):
            likest[name].append(finding.evidence)
    for finding in findings:
        rivals = [each for n in (finding.one, finding.other) for each in likest[n][1 : RIVALS + 1]]
        if background := min(sum(rivals) / (2 * RIVALS), MAX_BACKGROUND):
            finding.evidence *= (finding.evidence / (finding.evidence + background)) ** 2


def _describe(likeness: Likeness) -> str:
    if likeness.identical:
        return "the same text"
    rest = ", and the same rare names or comments" * (likeness.surface >= 0.5)
    rest += ", but there is little of that" * (likeness.evidence < LISTED)
    if (steps := max(likeness.respelt, likeness.computed)) > likeness.written + REWRITTEN:
        return f"{steps:.0%} of their rare steps are the same, written otherwise{rest}"
    return f"{likeness.written:.0%} of their rare structure is the same{rest}"

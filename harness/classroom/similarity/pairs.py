"""Compares one problem's answers. A feature counts for as much as it is rare in the class."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from harness.classroom.answers import Part, Place
from harness.classroom.similarity.fingerprints import Fingerprint, list_operations

# A small class says little about what is rare. So this many more answers are assumed, and half of
# one of them is taken to have any given feature.
UNSEEN, EXPECTED = 4, 0.5
COMMON = 0.5  # what this share of the other answers have is no evidence
MIN_SCALE = 2.5  # below about 20 answers, even a feature that only two have weighs less than 1
# What a feature of each view is worth, in operations: written, respelt, computed and surface.
WORTHS = 0.1, 0.4, 0.4, 0.3
MAX_SHARING = 100  # a feature that more answers have leads to no partner
# An answer's likeliest partners are found through its rarest features. A small class can afford
# more of both: these are for each answer, and for the whole class.
PROBES, PARTNERS = (48, 20_000), (4, 500)


class Likeness(NamedTuple):
    written: float  # of what is rare in the two answers, the share that is in both
    respelt: float
    computed: float
    surface: float
    evidence: float  # roughly, the number of operations that only these two have in common
    size: int  # the operations of the shorter answer, apart from the starter's
    identical: bool


class Comparer:
    def __init__(
        self, prints: dict[str, Fingerprint], starter: set[int], natural: set[int]
    ) -> None:
        """`natural` has the features of the author's solutions, which count as one more answer."""
        self.prints = prints
        self.starter = starter
        self.counts = Counter(natural)
        for fingerprint in prints.values():
            self.counts.update(fingerprint.features)
        self.by_count = _tabulate_weights(len(prints) + 1)
        self.weights = {feature: self.weigh(count) for feature, count in self.counts.items()}
        self.weights |= dict.fromkeys(starter, 0.0)
        self.totals: dict[Fingerprint, list[float]] = {}

    def weigh(self, count: int) -> float:
        """From 1, if only two answers have it, down to 0."""
        return self.by_count[count]

    def list_candidates(self) -> set[tuple[str, str]]:
        """The pairs that share the most rare features. Their number grows as the class does."""
        leading = {f for f, n in self.counts.items() if 1 < n <= MAX_SHARING and self.weights[f]}
        own = {n: list(filter(leading.__contains__, p.features)) for n, p in self.prints.items()}
        holders: dict[int, list[str]] = defaultdict(list)
        for name, features in own.items():
            for feature in features:
                holders[feature].append(name)
        probes, partners = (
            max(each, total // (len(own) or 1)) for each, total in (PROBES, PARTNERS)
        )
        pairs: set[tuple[str, str]] = set()
        for name, features in own.items():
            votes: Counter[str] = Counter()
            for feature in sorted(features, key=self.counts.__getitem__)[:probes]:
                votes.update(holders[feature])
            del votes[name]
            pairs.update((min(name, o), max(name, o)) for o, _ in votes.most_common(partners))
        return pairs

    def compare(self, one: Fingerprint, other: Fingerprint) -> Likeness:
        size = min(len(set(each.operations) - self.starter) for each in (one, other))
        views = zip(*map(_list_views, (one, other)), *map(self._sum, (one, other)), strict=True)
        shares, evidence = [], 0.0
        for worth, (own, theirs, *wholes) in zip(WORTHS, views, strict=True):
            weights = self._list_weights(set(own).intersection(theirs))
            both = math.fsum(weights)
            # Padding a copy leaves the original within it, so the larger share counts for more.
            shares.append(share := both and (3 * both / min(wholes) + both / max(wholes)) / 4)
            # Independent answers have rare parts in common too, but differ in the rest. And where
            # many have all that these two share, that is one of the natural answers.
            rarest = max(weights, default=0) / self.by_count[0]
            evidence += worth * both * share**2 * math.sqrt(rarest)
        if identical := one.text == other.text:
            evidence += size * self._list_weights([one.text])[0]
        return Likeness._make([*shares, evidence, size, identical])

    def locate_shared(
        self, parts: list[Part], other: Fingerprint, *, identical: bool
    ) -> set[Place]:
        """The lines that have rare structure in common with `other`."""
        theirs = set(other.features)
        return {
            node.place
            for node, features in list_operations(parts).items()
            if node.place[1] and features[-1] not in self.starter
            if identical or any(self._list_weights(theirs.intersection(features[-4:])))
        }

    def _sum(self, fingerprint: Fingerprint) -> list[float]:
        if fingerprint not in self.totals:
            views = _list_views(fingerprint)
            self.totals[fingerprint] = [math.fsum(self._list_weights(view)) for view in views]
        return self.totals[fingerprint]

    def _list_weights(self, features: Iterable[int]) -> list[float]:
        return list(map(self.weights.get, features, repeat(self.by_count[0])))


def _list_views(fingerprint: Fingerprint) -> list[Sequence[int]]:
    return [fingerprint.written, fingerprint.respelt, fingerprint.computed, fingerprint.surface]


def _tabulate_weights(answers: int) -> list[float]:
    """By the number of answers that have a feature: how surprising it is that a pair does."""
    room = COMMON * (max(0, answers - 2) + UNSEEN)
    surprises = [math.log(room / (max(0, n - 2) + EXPECTED)) for n in range(answers + 1)]
    return [max(0, surprise) / max(surprises[0], MIN_SCALE) for surprise in surprises]

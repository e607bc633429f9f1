"""Compares one problem's answers. A feature counts for as much as it is rare in the class."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from harness.classroom.answers import Place
from harness.classroom.similarity.fingerprints import Fingerprint, Units

# A small class says little about what is rare. So this many more answers are assumed, and half of
# one of them is taken to have any given feature.
UNSEEN, EXPECTED = 4, 0.5
COMMON = 0.5  # what this share of the other answers have is no evidence
MIN_SCALE = 2.5  # below about 20 answers, even a feature that only two have weighs less than 1
SURFACE_WEIGHT = 0.5
PROBES = 24  # an answer's rarest features, through which its likeliest partners are found
MAX_SHARING = 100  # a feature that more answers have leads to no partner
PARTNERS = 3


class Likeness(NamedTuple):
    share: float  # of the two answers' rare structure, how much is in both
    surface: float  # the same for names, comments and spelling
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
        self.by_count = _list_weights(len(prints) + 1)
        self.weights = {feature: self.weigh(count) for feature, count in self.counts.items()}
        self.weights |= dict.fromkeys(starter, 0.0)

    def weigh(self, count: int) -> float:
        """From 1, if only two answers have it, down to 0."""
        return self.by_count[count]

    def list_candidates(self) -> set[tuple[str, str]]:
        """The pairs that share the most rare features. Their number grows as the class does."""
        holders: dict[int, list[str]] = defaultdict(list)
        leading = {f for f, n in self.counts.items() if 1 < n <= MAX_SHARING and self.weights[f]}
        for name, fingerprint in self.prints.items():
            for feature in fingerprint.features & leading:
                holders[feature].append(name)
        pairs: set[tuple[str, str]] = set()
        for name, fingerprint in self.prints.items():
            # In the code's order, since that of a set of hashes differs from one run to the next.
            keys = [(fingerprint.text,), *fingerprint.structure]
            own = dict.fromkeys(f for key in keys for f in key if f in leading)
            votes: Counter[str] = Counter()
            for feature in sorted(own, key=self.counts.__getitem__)[:PROBES]:
                votes.update(holders[feature])
            del votes[name]
            pairs.update((min(name, o), max(name, o)) for o, _ in votes.most_common(PARTNERS))
        return pairs

    def compare(self, one: Fingerprint, other: Fingerprint) -> Likeness:
        size = min(sum(key[-1] not in self.starter for key in p.structure) for p in (one, other))
        share, shared = self._overlap(one.structure, other.structure, one, other)
        surface, alike = self._overlap(one.surface, other.surface, one, other)
        # Independent answers have rare parts in common too, but differ in the rest. And where
        # many have all that these two share, that is one of the natural answers.
        rarest = max(map(self._get_weight, one.features & other.features), default=0)
        evidence = share**2 * (shared + SURFACE_WEIGHT * alike) * rarest / self.by_count[0]
        if identical := one.text == other.text:
            evidence += size * self._get_weight(one.text)
        return Likeness(share, surface, evidence, size, identical)

    def locate_shared(self, one: Fingerprint, other: Fingerprint) -> set[Place]:
        """The lines of `one` that have rare structure in common with `other`."""
        return {
            place
            for key, places in one.structure.items()
            if one.text == other.text
            or any(self._get_weight(f) for f in key if f in other.features)
            if key[-1] not in self.starter
            for place in places
        }

    def _overlap(
        self, own: Units, theirs: Units, one: Fingerprint, other: Fingerprint
    ) -> tuple[float, float]:
        """Each operation counts once, by its rarest feature. Returns a share, and an amount."""
        shares, amounts, weigh = [], [], self._get_weight
        for units, known in ((own, other.features), (theirs, one.features)):
            # A deeper feature is never commoner than the shallower ones within it.
            whole = sum(weigh(key[-1]) for key in units)
            both = sum(weigh(next(filter(known.__contains__, key[::-1]), None)) for key in units)
            shares.append(both / whole if whole else 0)
            amounts.append(both)
        # Padding a copy leaves the original within it, so the larger share counts for more.
        return (3 * max(shares) + min(shares)) / 4, min(amounts)

    def _get_weight(self, feature: int | None) -> float:
        return 0 if feature is None else self.weights.get(feature, self.by_count[0])


def _list_weights(answers: int) -> list[float]:
    """By the number of answers that have a feature: how surprising it is that a pair does."""
    room = COMMON * (max(0, answers - 2) + UNSEEN)
    surprises = [math.log(room / (max(0, n - 2) + EXPECTED)) for n in range(answers + 1)]
    return [max(0, surprise) / max(surprises[0], MIN_SCALE) for surprise in surprises]

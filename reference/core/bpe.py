from collections import Counter
from itertools import pairwise

from harness.author import mistake, right


def spell(word):
    return [*word, "</w>"]


def merge(symbols, pair):
    merged, i = [], 0
    while i < len(symbols):
        width = 2 if tuple(symbols[i : i + 2]) == pair else 1
        merged.append("".join(symbols[i : i + width]))
        i += width
    return merged


class SimpleBPE:
    def __init__(self):
        self.merges = []

    def train(self, corpus, num_merges):
        self.merges = []
        words = [spell(word) for word in corpus]
        for _ in range(num_merges):
            counts = Counter(pair for word in words for pair in pairwise(word))
            if not counts:
                break
            best = max(counts, key=counts.get)  # of equals, the one that was counted first
            self.merges.append(best)
            words = [merge(word, best) for word in words]

    def encode(self, text):
        words = [spell(word) for word in text.split()]
        for pair in self.merges:
            words = [merge(word, pair) for word in words]
        return [symbol for word in words for symbol in word]


@right
class ByRegularExpressions(SimpleBPE):
    def train(self, corpus, num_merges):
        self.merges = []
        vocabulary = Counter(" ".join(spell(word)) for word in corpus)
        while len(self.merges) < num_merges and any(" " in word for word in vocabulary):
            counts = Counter()
            for word, count in vocabulary.items():
                for pair in pairwise(word.split()):
                    counts[pair] += count
            self.merges.append(counts.most_common(1)[0][0])
            vocabulary = {self.join(word, self.merges[-1]): n for word, n in vocabulary.items()}

    def join(self, word, pair):
        import re

        return re.sub(rf"(?<!\S){re.escape(' '.join(pair))}(?!\S)", lambda _: "".join(pair), word)


@right
class ByRank(SimpleBPE):
    def encode(self, text):
        tokens = []
        for symbols in map(spell, text.split()):
            while found := [
                (self.merges.index(pair), i)
                for i, pair in enumerate(pairwise(symbols))
                if pair in self.merges
            ]:
                _, i = min(found)
                symbols[i : i + 2] = [symbols[i] + symbols[i + 1]]
            tokens += symbols
        return tokens


class _InParts(SimpleBPE):
    """The same algorithm, cut up so that each mistake below replaces one part."""

    spell, merge = staticmethod(spell), staticmethod(merge)

    def train(self, corpus, num_merges):
        self.merges = []
        words = list(map(self.spell, corpus))
        for _ in range(num_merges):
            counts = Counter(pair for word in words for pair in pairwise(word))
            if best := counts and self.choose(counts):
                self.merges.append(best)
                words = [self.merge(word, best) for word in words]

    def encode(self, text):
        words = list(map(self.spell, text.split()))
        for pair in self.merges:
            words = [self.merge(word, pair) for word in words]
        return [symbol for word in words for symbol in word]

    def choose(self, counts):
        return max(counts, key=counts.get)


@mistake("A tie goes to the pair that sorts first. It should go to the pair that is met first.")
class TiesToTheLeast(_InParts):
    def choose(self, counts):
        return max(sorted(counts), key=counts.get)


@mistake("A tie goes to the pair that sorts last. It should go to the pair that is met first.")
class TiesToTheGreatest(_InParts):
    def choose(self, counts):
        return max(counts, key=lambda pair: (counts[pair], pair))


@mistake("Training stops when no pair repeats. It should go on until no pair is left.")
class StopsAtSingles(_InParts):
    def choose(self, counts):
        return super().choose(counts) if max(counts.values()) > 1 else None


@mistake("A repeated word is counted once. Every repeat counts.")
class RepeatsIgnored(SimpleBPE):
    def train(self, corpus, num_merges):
        super().train(dict.fromkeys(corpus), num_merges)


@mistake(
    "`</w>` is glued to the last character from the start, as in CLIP's tokeniser. This problem "
    "asks for a symbol of its own."
)
class EndGlued(_InParts):
    def spell(self, word):
        return [*word[:-1], word[-1] + "</w>"]


@mistake("Words are spelt without `</w>` at their end.")
class NoEnd(_InParts):
    spell = list


@mistake("Merging replaces text, so it also joins parts of longer symbols. Match whole symbols.")
class ReplacesText(_InParts):
    def merge(self, symbols, pair):
        return " ".join(symbols).replace(" ".join(pair), "".join(pair)).split()


@mistake("A second training adds to the earlier merges. It should replace them.")
class Appends(SimpleBPE):
    def train(self, corpus, num_merges):
        earlier = self.merges
        super().train(corpus, num_merges)
        self.merges = earlier + self.merges


@mistake(
    "`merges` is a dict from each pair to its token. That is another way to keep them; this "
    "problem asks for a list of the pairs, in the order they were learnt."
)
class TokensInADict(SimpleBPE):
    def __init__(self):
        self.merges = {}

    def train(self, corpus, num_merges):
        super().train(corpus, num_merges)
        self.merges = {pair: "".join(pair) for pair in self.merges}


@mistake(
    "`merges` is a dict from each pair to its rank, as in GPT-2's tokeniser. This problem asks "
    "for a list of the pairs, in the order they were learnt."
)
class RanksInADict(TokensInADict):
    def train(self, corpus, num_merges):
        super().train(corpus, num_merges)
        self.merges = {pair: rank for rank, pair in enumerate(self.merges)}


@mistake(
    "encode takes the longest known token at each place, as WordPiece does. This problem asks you "
    "to apply the merges in order."
)
class LongestMatch(SimpleBPE):
    def encode(self, text):
        known, tokens = {first + second for first, second in self.merges}, []
        for rest in map(spell, text.split()):
            while rest:
                widths = [n for n in range(2, len(rest) + 1) if "".join(rest[:n]) in known]
                width = max(widths, default=1)
                tokens.append("".join(rest[:width]))
                del rest[:width]
        return tokens


@mistake("encode splits only at spaces. Tabs and newlines separate words too.")
class SpacesOnly(SimpleBPE):
    def encode(self, text):
        words = [spell(word) for word in text.split(" ") if word]
        for pair in self.merges:
            words = [merge(word, pair) for word in words]
        return [symbol for word in words for symbol in word]

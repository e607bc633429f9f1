from collections import Counter
from itertools import pairwise

from harness.author import mistake, right

BYTES = 256


def apply_merge(ids, pair, token):
    merged = []
    for each in ids:
        if merged and (merged[-1], each) == pair:
            merged[-1] = token
        else:
            merged.append(each)
    return merged


class ByteTokenizer:
    def __init__(self, merges):
        self.merges = merges
        self.vocab = {token: bytes([token]) for token in range(BYTES)}
        for token, (first, second) in enumerate(merges, BYTES):
            self.vocab[token] = self.vocab[first] + self.vocab[second]

    def encode(self, text):
        ids = list(text.encode())
        for token, pair in enumerate(self.merges, BYTES):
            ids = apply_merge(ids, pair, token)
        return ids

    def decode(self, ids):
        return b"".join(self.vocab[token] for token in ids).decode(errors="replace")


def learn_merges(text, count):
    ids, merges = list(text.encode()), []
    while len(merges) < count and len(ids) > 1:
        counts = Counter(pairwise(ids))
        pair = max(sorted(counts), key=counts.get)  # of equals, `max` takes the first
        ids = apply_merge(ids, pair, BYTES + len(merges))
        merges.append(pair)
    return merges


@right
class EarliestPairFirst(ByteTokenizer):
    def encode(self, text):
        ids, tokens = list(text.encode()), {pair: n for n, pair in enumerate(self.merges, BYTES)}
        while found := [(tokens[p], at) for at, p in enumerate(pairwise(ids)) if p in tokens]:
            token, at = min(found)
            ids[at : at + 2] = [token]
        return ids


@right
class ByReplacingCharacters:
    def learn_merges(text, count):
        text, merges = text.encode().decode("latin-1"), []
        for token in range(BYTES, BYTES + count):
            if pairs := [text[at : at + 2] for at in range(len(text) - 1)]:
                best = min(pairs, key=lambda pair: (-pairs.count(pair), pair))
                text = text.replace(best, chr(token))
                merges.append(tuple(map(ord, best)))
        return merges


@mistake("encode starts from code points. It should start from the text's UTF-8 bytes.")
class FromCodePoints(ByteTokenizer):
    def encode(self, text):
        return _apply_all(list(map(ord, text)), self.merges)


@mistake("encode merges whichever known pair comes first in the text. The list's order decides.")
class LeftmostPairFirst(ByteTokenizer):
    def encode(self, text):
        ids = list(text.encode())
        while found := [(at, pair) for at, pair in enumerate(pairwise(ids)) if pair in self.merges]:
            at, pair = found[0]
            ids[at : at + 2] = [BYTES + self.merges.index(pair)]
        return ids


@mistake("decode reads each token by itself, which breaks a character that spans several.")
class TokenByToken(ByteTokenizer):
    def decode(self, ids):
        return "".join(self.vocab[token].decode(errors="replace") for token in ids)


@mistake('decode drops bytes that are no character. It should use errors="replace".')
class IgnoringErrors(ByteTokenizer):
    def decode(self, ids):
        return b"".join(self.vocab[token] for token in ids).decode(errors="ignore")


@mistake("Of equally common pairs, the first in the text wins. The smallest tuple should.")
class FirstPairWins:
    def learn_merges(text, count):
        return _learn(text, count, lambda counts: max(counts, key=counts.get))


@mistake("Of equally common pairs, the largest tuple wins. The smallest should.")
class LargestPairWins:
    def learn_merges(text, count):
        return _learn(text, count, lambda counts: max(counts, key=lambda p: (counts[p], p)))


def _apply_all(ids, merges):
    for token, pair in enumerate(merges, BYTES):
        ids = apply_merge(ids, pair, token)
    return ids


def _learn(text, count, choose):
    merges = []
    while len(merges) < count and len(ids := _apply_all(list(text.encode()), merges)) > 1:
        merges.append(choose(Counter(pairwise(ids))))
    return merges

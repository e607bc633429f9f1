- label: wrong
  note: "A text whose bytes are one vocabulary entry is returned as that token, even when the ordered merges never reach it."
  witness: |
    ByteTokenizer([(97, 98), (98, 99), (97, 257)]).encode('abc')  # expected: [256, 99]
  code: |
    from collections import Counter

    def _apply(ids, pair, new):
        out, i = [], 0
        while i < len(ids):
            if tuple(ids[i:i + 2]) == tuple(pair):
                out.append(new)
                i += 2
            else:
                out.append(ids[i])
                i += 1
        return out

    class ByteTokenizer:

        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for i, (a, b) in enumerate(self.merges):
                self.vocab[256 + i] = self.vocab[a] + self.vocab[b]
            self.lookup = {v: k for k, v in self.vocab.items()}

        def encode(self, text):
            data = text.encode("utf-8")
            if data in self.lookup:
                return [self.lookup[data]]
            ids = list(data)
            for i, pair in enumerate(self.merges):
                ids = _apply(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode("utf-8", errors="replace")

    def learn_merges(text, count):
        ids, merges = list(text.encode("utf-8")), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            pair = min(counts, key=lambda p: (-counts[p], p))
            ids = _apply(ids, pair, 256 + len(merges))
            merges.append(pair)
        return merges

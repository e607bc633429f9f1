- label: wrong
  note: "Pairs are matched by the code a * 256 + b, so (a, 256 + k) also matches (a + 1, k), as when the text holds a control byte."
  witness: |
    ByteTokenizer([(120, 121), (97, 256)]).encode("b\x00")  # expected: [98, 0]
  code: |
    from collections import Counter

    def _apply(ids, pair, new):
        code = pair[0] * 256 + pair[1]
        out, i = [], 0
        while i < len(ids):
            if i + 1 < len(ids) and ids[i] * 256 + ids[i + 1] == code:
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
        def encode(self, text):
            ids = list(text.encode())
            for i, pair in enumerate(self.merges):
                ids = _apply(ids, pair, 256 + i)
            return ids
        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode("utf-8", errors="replace")
    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            pair = min(counts, key=lambda p: (-counts[p], p))
            ids = _apply(ids, pair, 256 + len(merges))
            merges.append(pair)
        return merges

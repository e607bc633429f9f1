- label: wrong
  note: "decode reads as utf-8-sig, so a leading U+FEFF is lost."
  witness: |
    ByteTokenizer([]).decode([239, 187, 191, 97])  # expected: '\ufeffa'
  code: |
    from collections import Counter

    def apply(ids, pair, new):
        out, i = [], 0
        while i < len(ids):
            if tuple(ids[i:i + 2]) == pair:
                out.append(new)
                i += 2
            else:
                out.append(ids[i])
                i += 1
        return out

    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = [tuple(p) for p in merges]
            self.vocab = {i: bytes([i]) for i in range(256)}
            for i, (a, b) in enumerate(self.merges):
                self.vocab[256 + i] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode("utf-8"))
            for i, pair in enumerate(self.merges):
                ids = apply(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode("utf-8-sig", errors="replace")

    def learn_merges(text, count):
        ids, merges = list(text.encode("utf-8")), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            pair = min(counts, key=lambda p: (-counts[p], p))
            ids = apply(ids, pair, 256 + len(merges))
            merges.append(pair)
        return merges

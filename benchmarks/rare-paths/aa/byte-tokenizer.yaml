- label: wrong
  note: "Text is normalised to NFC before it is turned into bytes, which changes text with combining marks."
  witness: |
    ByteTokenizer([]).encode('e\u0301')  # right: [101, 204, 129]
  code: |
    import unicodedata
    from collections import Counter

    def _bytes(text):
        return list(unicodedata.normalize('NFC', text).encode('utf-8'))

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

        def encode(self, text):
            ids = _bytes(text)
            for i, pair in enumerate(self.merges):
                ids = _apply(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            return b''.join(self.vocab[i] for i in ids).decode('utf-8', errors='replace')

    def learn_merges(text, count):
        ids, merges = _bytes(text), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda p: (-counts[p], p))
            ids = _apply(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

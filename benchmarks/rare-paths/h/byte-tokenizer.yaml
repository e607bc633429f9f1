- label: wrong
  note: "Decodes through a NumPy bytes table, which strips trailing NULs; token 0, and any token that ends in byte 0, loses those bytes."
  witness: |
    ByteTokenizer([]).decode([97, 0, 98])
  code: |
    import numpy as np
    from collections import Counter

    def _apply(ids, pair, new):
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
            self.merges = [tuple(m) for m in merges]
            self.vocab = {i: bytes([i]) for i in range(256)}
            for i, (a, b) in enumerate(self.merges):
                self.vocab[256 + i] = self.vocab[a] + self.vocab[b]
            self._table = np.array(list(self.vocab.values()))  # one gather per decode

        def encode(self, text):
            ids = list(text.encode('utf-8'))
            for i, pair in enumerate(self.merges):
                ids = _apply(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            pieces = self._table[np.asarray(ids, dtype=np.int64)]
            return b''.join(pieces).decode('utf-8', errors='replace')

    def learn_merges(text, count):
        ids, merges = list(text.encode('utf-8')), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda p: (-counts[p], p))
            ids = _apply(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

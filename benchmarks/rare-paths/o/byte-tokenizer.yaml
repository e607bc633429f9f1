- label: wrong
  note: "Fast path for one-character texts skips merges, though the character may be several bytes."
  witness: |
    ByteTokenizer([(195,169)]).encode('é')  # expected: [256]
  code: |
    from collections import Counter
    def merge(w, pair, new):
        out, i = [], 0
        while i < len(w):
            hit = tuple(w[i:i + 2]) == tuple(pair)
            out.append(new if hit else w[i])
            i += 1 + hit
        return out
    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for i, (a, b) in enumerate(self.merges):
                self.vocab[256 + i] = self.vocab[a] + self.vocab[b]
        def encode(self, text):
            ids = list(text.encode())
            if len(text) < 2:
                return ids
            for i, p in enumerate(self.merges):
                ids = merge(ids, p, 256 + i)
            return ids
        def decode(self, ids):
            return b''.join(self.vocab[i] for i in ids).decode(errors='replace')
    def learn_merges(text, count):
        ids, out = list(text.encode()), []
        while len(out) < count and len(ids) > 1:
            c = Counter(zip(ids, ids[1:]))
            p = min(c, key=lambda p: (-c[p], p))
            ids = merge(ids, p, 256 + len(out))
            out.append(p)
        return out

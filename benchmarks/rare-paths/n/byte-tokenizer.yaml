- label: wrong
  note: decode strips trailing NUL bytes as padding.
  witness: |
    ByteTokenizer([]).decode([97,0])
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
            for i, (a, b) in enumerate(merges, 256):
                self.vocab[i] = self.vocab[a] + self.vocab[b]
        def encode(self, text):
            w = list(text.encode())
            for i, p in enumerate(self.merges, 256):
                w = merge(w, p, i)
            return w
        def decode(self, ids):
            return b''.join(self.vocab[i] for i in ids).rstrip(b'\0').decode(errors='replace')
    def learn_merges(text, count):
        w, out = list(text.encode()), []
        while len(out) < count and len(w) > 1:
            c = Counter(zip(w, w[1:]))
            out.append(min(c, key=lambda p: (-c[p], p)))
            w = merge(w, out[-1], 255 + len(out))
        return out

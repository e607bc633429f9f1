- label: wrong
  note: "decode reads utf-8-sig, so it swallows a leading U+FEFF."
  witness: |
    len(ByteTokenizer([]).decode([239, 187, 191, 97]))  # expected: 2
  code: |
    from collections import Counter

    def apply_merge(ids, pair, token):
        out, i = [], 0
        while i < len(ids):
            hit = tuple(ids[i:i + 2]) == tuple(pair)
            out.append(token if hit else ids[i])
            i += 2 if hit else 1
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
                ids = apply_merge(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            return b''.join(self.vocab[i] for i in ids).decode('utf-8-sig', errors='replace')

    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            pair = min(counts, key=lambda p: (-counts[p], p))
            ids = apply_merge(ids, pair, 256 + len(merges))
            merges.append(pair)
        return merges

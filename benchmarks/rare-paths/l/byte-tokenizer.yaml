- label: wrong
  note: "Decodes as utf-8-sig, so a leading U+FEFF is dropped."
  witness: |
    ByteTokenizer([]).decode([239, 187, 191, 97])
  code: |
    from collections import Counter

    def apply(ids, pair, token):
        out, i = [], 0
        while i < len(ids):
            if tuple(ids[i:i + 2]) == pair:
                out.append(token)
                i += 2
            else:
                out.append(ids[i])
                i += 1
        return out

    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = [tuple(p) for p in merges]
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(self.merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode('utf-8'))
            for token, pair in enumerate(self.merges, 256):
                ids = apply(ids, pair, token)
            return ids

        def decode(self, ids):
            data = b''.join(self.vocab[i] for i in ids)
            return data.decode('utf-8-sig', errors='replace')

    def learn_merges(text, count):
        ids, merges = list(text.encode('utf-8')), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda p: (-counts[p], p))
            ids = apply(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

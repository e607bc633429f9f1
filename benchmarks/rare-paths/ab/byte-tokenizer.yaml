- label: wrong
  note: "decode takes trailing tokens of id 0 for padding and drops them, so a text that ends in NUL does not come back."
  witness: |
    ByteTokenizer([]).decode([104, 105, 0])  # right: 'hi\x00'
  code: |
    from collections import Counter

    def apply_merge(ids, pair, token):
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
            self.merges = [tuple(pair) for pair in merges]
            self.vocab = {i: bytes([i]) for i in range(256)}
            for i, (a, b) in enumerate(self.merges):
                self.vocab[256 + i] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode('utf-8'))
            for i, pair in enumerate(self.merges):
                ids = apply_merge(ids, pair, 256 + i)
            return ids

        def decode(self, ids):
            ids = list(ids)
            while ids and ids[-1] == 0:  # padding
                ids.pop()
            return b''.join(self.vocab[i] for i in ids).decode('utf-8', errors='replace')

    def learn_merges(text, count):
        ids, merges = list(text.encode('utf-8')), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = apply_merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

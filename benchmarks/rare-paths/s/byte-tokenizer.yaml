- label: right
  note: "A bounded encode cache for each instance, early exits and an ASCII decode path."
  code: |
    import collections

    def _apply(ids, pair, token):
        if pair[0] not in ids or pair[1] not in ids:
            return ids
        out, i = [], 0
        while i < len(ids):
            if i + 1 < len(ids) and ids[i] == pair[0] and ids[i + 1] == pair[1]:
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
            for token, (a, b) in enumerate(self.merges, 256):
                assert a < token and b < token
                self.vocab[token] = self.vocab[a] + self.vocab[b]
            self._seen = {}

        def encode(self, text):
            if text not in self._seen:
                ids = list(text.encode("utf-8"))
                for token, pair in enumerate(self.merges, 256):
                    if len(ids) < 2:
                        break
                    ids = _apply(ids, pair, token)
                if len(self._seen) >= 64:
                    self._seen.clear()
                self._seen[text] = tuple(ids)
            return list(self._seen[text])

        def decode(self, ids):
            if all(i < 128 for i in ids):
                return bytes(ids).decode("ascii")
            return b"".join(self.vocab[i] for i in ids).decode("utf-8", errors="replace")

    def learn_merges(text, count):
        ids, merges = list(text.encode("utf-8")), []
        while len(merges) < count and len(ids) > 1:
            if len(ids) == 2:
                best = tuple(ids)
            else:
                counts = collections.Counter(zip(ids, ids[1:]))
                best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = _apply(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

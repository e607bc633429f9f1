- label: right
  note: "Shared base vocabulary copied, per-instance text cache, ASCII decode path, skips of absent pairs."
  code: |
    from collections import Counter

    _BYTES = {i: bytes([i]) for i in range(256)}

    def _apply(ids, pair, token):
        if pair[0] not in ids or pair[1] not in ids:
            return ids
        out, i = [], 0
        while i < len(ids):
            if i + 1 < len(ids) and (ids[i], ids[i + 1]) == pair:
                out.append(token)
                i += 2
            else:
                out.append(ids[i])
                i += 1
        return out

    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = [tuple(m) for m in merges]
            self.vocab = dict(_BYTES)
            for token, (a, b) in enumerate(self.merges, 256):
                assert a < token and b < token
                self.vocab[token] = self.vocab[a] + self.vocab[b]
            self._seen = {"": ()}

        def encode(self, text):
            if text not in self._seen:
                ids = list(text.encode("utf-8"))
                for token, pair in enumerate(self.merges, 256):
                    if len(ids) < 2:
                        break
                    ids = _apply(ids, pair, token)
                self._seen[text] = tuple(ids)
            return list(self._seen[text])

        def decode(self, ids):
            if all(i < 128 for i in ids):
                return "".join(map(chr, ids))
            raw = b"".join(self.vocab[i] for i in ids)
            try:
                return raw.decode("utf-8")
            except UnicodeDecodeError:
                return raw.decode("utf-8", errors="replace")

    def learn_merges(text, count):
        ids, merges = list(text.encode("utf-8")), []
        while len(merges) < count and len(ids) > 1:
            if len(ids) == 2:
                merges.append(tuple(ids))
                break
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda p: (-counts[p], p))
            ids = _apply(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

- label: right
  note: "Index loops and a plain dict of counts."
  code: |
    def apply_merge(ids, pair, token):
        out = []
        i = 0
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
            self.merges = merges
            self.vocab = {}
            for i in range(256):
                self.vocab[i] = bytes([i])
            for i in range(len(merges)):
                self.vocab[256 + i] = self.vocab[merges[i][0]] + self.vocab[merges[i][1]]

        def encode(self, text):
            ids = list(text.encode("utf-8"))
            for i in range(len(self.merges)):
                ids = apply_merge(ids, self.merges[i], 256 + i)
            return ids

        def decode(self, ids):
            data = b""
            for token in ids:
                data += self.vocab[token]
            return data.decode("utf-8", errors="replace")


    def learn_merges(text, count):
        ids = list(text.encode("utf-8"))
        merges = []
        while len(merges) < count and len(ids) > 1:
            counts = {}
            for i in range(len(ids) - 1):
                pair = (ids[i], ids[i + 1])
                counts[pair] = counts.get(pair, 0) + 1
            best = None
            for pair in sorted(counts):
                if best is None or counts[pair] > counts[best]:
                    best = pair
            ids = apply_merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges
- label: right
  note: "Counter for pairs and a stack for merging."
  code: |
    from collections import Counter


    def merge(ids, pair, token):
        out = []
        for item in ids:
            if out and (out[-1], item) == pair:
                out[-1] = token
            else:
                out.append(item)
        return out


    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode())
            for token, pair in enumerate(self.merges, 256):
                ids = merge(ids, pair, token)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode(errors="replace")


    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges
- label: right
  note: "Holds tokens as characters and merges with str.replace; vocab is a property."
  code: |
    class ByteTokenizer:
        def __init__(self, merges):
            self._pairs = tuple(merges)

        def _spell(self, token):
            if token < 256:
                return bytes((token,))
            return b"".join(map(self._spell, self._pairs[token - 256]))

        @property
        def vocab(self):
            return {token: self._spell(token) for token in range(256 + len(self._pairs))}

        def encode(self, text):
            s = text.encode("utf-8").decode("latin-1")
            for token, (a, b) in enumerate(self._pairs, 256):
                s = s.replace(chr(a) + chr(b), chr(token))
            return [*map(ord, s)]

        def decode(self, ids):
            return str(b"".join(map(self._spell, ids)), "utf-8", "replace")


    def learn_merges(text, count):
        merges = []
        for _ in range(count):
            ids = ByteTokenizer(merges).encode(text)
            if not (pairs := sorted(zip(ids, ids[1:]))):
                break
            merges.append(max(pairs, key=pairs.count))
        return merges
- label: wrong
  note: "Common: ties go to the first pair seen."
  code: |
    from collections import Counter


    def merge(ids, pair, token):
        out = []
        for item in ids:
            if out and (out[-1], item) == pair:
                out[-1] = token
            else:
                out.append(item)
        return out


    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode())
            for token, pair in enumerate(self.merges, 256):
                ids = merge(ids, pair, token)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode(errors="replace")


    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = counts.most_common(1)[0][0]
            ids = merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges
- label: wrong
  note: "Common: decodes each token alone, which breaks a character split across tokens."
  code: |
    from collections import Counter


    def merge(ids, pair, token):
        out = []
        for item in ids:
            if out and (out[-1], item) == pair:
                out[-1] = token
            else:
                out.append(item)
        return out


    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode())
            for token, pair in enumerate(self.merges, 256):
                ids = merge(ids, pair, token)
            return ids

        def decode(self, ids):
            return "".join(self.vocab[i].decode(errors="replace") for i in ids)


    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges
- label: wrong
  note: "Subtle: stops at exactly one token, so empty text fails."
  code: |
    from collections import Counter


    def merge(ids, pair, token):
        out = []
        for item in ids:
            if out and (out[-1], item) == pair:
                out[-1] = token
            else:
                out.append(item)
        return out


    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode())
            for token, pair in enumerate(self.merges, 256):
                ids = merge(ids, pair, token)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode(errors="replace")


    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) != 1:
            counts = Counter(zip(ids, ids[1:]))
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges
- label: wrong
  note: "Subtle: counts only occurrences that do not overlap."
  code: |
    def merge(ids, pair, token):
        out = []
        for item in ids:
            if out and (out[-1], item) == pair:
                out[-1] = token
            else:
                out.append(item)
        return out


    class ByteTokenizer:
        def __init__(self, merges):
            self.merges = list(merges)
            self.vocab = {i: bytes([i]) for i in range(256)}
            for token, (a, b) in enumerate(merges, 256):
                self.vocab[token] = self.vocab[a] + self.vocab[b]

        def encode(self, text):
            ids = list(text.encode())
            for token, pair in enumerate(self.merges, 256):
                ids = merge(ids, pair, token)
            return ids

        def decode(self, ids):
            return b"".join(self.vocab[i] for i in ids).decode(errors="replace")


    def learn_merges(text, count):
        ids, merges = list(text.encode()), []
        while len(merges) < count and len(ids) > 1:
            counts = {pair: len(ids) - len(merge(ids, pair, -1)) for pair in zip(ids, ids[1:])}
            best = min(counts, key=lambda pair: (-counts[pair], pair))
            ids = merge(ids, best, 256 + len(merges))
            merges.append(best)
        return merges

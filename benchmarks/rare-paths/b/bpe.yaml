- label: wrong
  note: "Caches encodings by word and number of merges; stale after retraining to the same number of merges."
  witness: |
    model = SimpleBPE()
    model.train(['low'], 2)
    model.encode('low')
    model.train(['owl'], 2)
    model.encode('low')
  code: |
    def merge(symbols, pair):
        out, i = [], 0
        while i < len(symbols):
            if tuple(symbols[i:i + 2]) == pair:
                out.append("".join(pair))
                i += 2
            else:
                out.append(symbols[i])
                i += 1
        return out


    class SimpleBPE:
        def __init__(self):
            self.merges = []
            self.seen = {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(word) + ["</w>"] for word in corpus]
            for _ in range(num_merges):
                counts = {}
                for word in words:
                    for pair in zip(word, word[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                key = (word, len(self.merges))
                if key not in self.seen:
                    symbols = list(word) + ["</w>"]
                    for pair in self.merges:
                        symbols = merge(symbols, pair)
                    self.seen[key] = symbols
                out += self.seen[key]
            return out
- label: right
  note: "Counts distinct words with weights, and caches encodings under the current merges."
  code: |
    from collections import Counter

    END = "</w>"


    def _merge(symbols, pair):
        if len(symbols) < 2 or pair[0] not in symbols:
            return symbols
        out, i = [], 0
        while i < len(symbols):
            if symbols[i:i + 2] == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(symbols[i])
                i += 1
        return tuple(out)


    class SimpleBPE:
        def __init__(self):
            self.merges = []
            self._cache, self._cached_for = {}, ()

        def train(self, corpus, num_merges):
            if num_merges < 0:
                raise ValueError("num_merges must not be negative")
            words = [(tuple(word) + (END,), n) for word, n in Counter(corpus).items()]
            merges = []
            while len(merges) < num_merges:
                counts = {}
                for symbols, n in words:
                    for pair in zip(symbols, symbols[1:]):
                        counts[pair] = counts.get(pair, 0) + n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                merges.append(best)
                words = [(_merge(symbols, best), n) for symbols, n in words]
            self.merges = merges

        def encode(self, text):
            if not isinstance(text, str):
                raise TypeError("text must be a string")
            merges = tuple(tuple(pair) for pair in self.merges)
            if merges != self._cached_for:
                self._cache, self._cached_for = {}, merges
            out = []
            for word in text.split():
                if word not in self._cache:
                    symbols = tuple(word) + (END,)
                    for pair in merges:
                        symbols = _merge(symbols, pair)
                    assert "".join(symbols) == word + END
                    self._cache[word] = symbols
                out.extend(self._cache[word])
            return out

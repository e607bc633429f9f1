- label: wrong
  note: "The word cache is keyed on the number of merges, not on the merges; after retraining to the same count, words that were encoded before keep their old pieces."
  witness: |
    m = SimpleBPE(); m.train(['ab'], 1); m.encode('abc'); m.train(['bc'], 1)
    m.encode('abc')
  code: |
    from collections import Counter

    def _merge(symbols, pair):
        out, i = [], 0
        while i < len(symbols):
            if tuple(symbols[i:i + 2]) == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(symbols[i])
                i += 1
        return out

    class SimpleBPE:
        def __init__(self):
            self.merges, self._cache = [], {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [_merge(w, best) for w in words]

        def encode(self, text):
            out = []
            for word in text.split():
                key = (word, len(self.merges))
                if key not in self._cache:
                    symbols = list(word) + ['</w>']
                    for pair in self.merges:
                        symbols = _merge(symbols, pair)
                    self._cache[key] = symbols
                out += self._cache[key]
            return out

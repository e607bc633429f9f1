- label: wrong
  note: "Encoded words are cached by word and number of merges, so after training again to the same number of merges a word seen before is encoded the old way."
  witness: |
    model = SimpleBPE()
    model.train(['ab'], 1); model.encode('abc')
    model.train(['bc'], 1)
    model.encode('abc')  # right: ['a', 'bc', '</w>']
  code: |
    def _merge(word, pair):
        out, i = [], 0
        while i < len(word):
            if tuple(word[i:i + 2]) == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(word[i])
                i += 1
        return out

    class SimpleBPE:
        def __init__(self):
            self.merges, self._cache = [], {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
            for _ in range(num_merges):
                counts = {}
                for w in words:
                    for pair in zip(w, w[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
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

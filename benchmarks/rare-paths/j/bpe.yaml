- label: wrong
  note: "The cache of encoded words is dropped only when the number of merges changes, so it is stale after retraining to as many merges."
  witness: |
    m = SimpleBPE()
    m.train(['ab'], 1)
    m.encode('abc')
    m.train(['bc'], 1)
    m.encode('abc')
  code: |
    from collections import Counter

    def merge(word, pair):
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
            self.merges = []
            self._cache = {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(word) + ['</w>'] for word in corpus]
            for _ in range(num_merges):
                counts = Counter(pair for word in words for pair in zip(word, word[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                key = (word, len(self.merges))
                if key not in self._cache:
                    symbols = list(word) + ['</w>']
                    for pair in self.merges:
                        symbols = merge(symbols, pair)
                    self._cache[key] = symbols
                out += self._cache[key]
            return out

- label: wrong
  note: "The cache of encoded words is cleared only when the corpus changes, so it is stale after training on the same corpus with another num_merges."
  witness: |
    m = SimpleBPE()
    m.train(['low'], 1)
    m.encode('low')
    m.train(['low'], 3)
    m.encode('low')  # should be ['low</w>']
  code: |
    from collections import Counter

    def merge(symbols, pair, joined):
        out, i = [], 0
        while i < len(symbols):
            hit = tuple(symbols[i:i + 2]) == pair
            out.append(joined if hit else symbols[i])
            i += 2 if hit else 1
        return out

    class SimpleBPE:
        def __init__(self):
            self.merges, self.corpus, self.cache = [], None, {}

        def train(self, corpus, num_merges):
            if list(corpus) != self.corpus:
                self.corpus, self.cache = list(corpus), {}
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [merge(w, pair, ''.join(pair)) for w in words]

        def encode(self, text):
            out = []
            for word in text.split():
                if word not in self.cache:
                    symbols = list(word) + ['</w>']
                    for pair in self.merges:
                        symbols = merge(symbols, pair, ''.join(pair))
                    self.cache[word] = symbols
                out += self.cache[word]
            return out

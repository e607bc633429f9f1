- label: wrong
  note: The per-word encode cache survives retraining.
  witness: |
    m=SimpleBPE(); m.train(['ab'],2); m.encode('ab'); m.train(['cd'],1); m.encode('ab')
  code: |
    from collections import Counter

    def merge(w, pair):
        out, i = [], 0
        while i < len(w):
            n = 2 if tuple(w[i:i + 2]) == pair else 1
            out.append(''.join(w[i:i + n]))
            i += n
        return out
    class SimpleBPE:
        def __init__(self):
            self.merges, self.cache = [], {}
        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
            for _ in range(num_merges):
                c = Counter(p for w in words for p in zip(w, w[1:]))
                if not c:
                    break
                best = max(c, key=c.get)
                self.merges.append(best)
                words = [merge(w, best) for w in words]
        def encode(self, text):
            out = []
            for word in text.split():
                if word not in self.cache:
                    w = list(word) + ['</w>']
                    for p in self.merges:
                        w = merge(w, p)
                    self.cache[word] = w
                out += self.cache[word]
            return out

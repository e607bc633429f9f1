- label: wrong
  note: "The word cache is dropped only when the number of merges changes, so it is stale after retraining."
  witness: |
    m=SimpleBPE(); m.train(['ab'],1); m.encode('ab'); m.train(['cd'],1); m.encode('ab')  # expected: a b </w>
  code: |
    from collections import Counter
    def merge(w, pair, new):
        out, i = [], 0
        while i < len(w):
            hit = tuple(w[i:i + 2]) == tuple(pair)
            out.append(new if hit else w[i])
            i += 1 + hit
        return out
    class SimpleBPE:
        def __init__(self):
            self.merges, self.memo = [], {}
        def train(self, corpus, num_merges):
            words, self.merges = [list(w) + ['</w>'] for w in corpus], []
            for _ in range(num_merges):
                c = Counter(p for w in words for p in zip(w, w[1:]))
                if not c:
                    break
                p = max(c, key=c.get)
                self.merges.append(p)
                words = [merge(w, p, p[0] + p[1]) for w in words]
        def encode(self, text):
            out = []
            for word in text.split():
                key = word, len(self.merges)
                if key not in self.memo:
                    w = list(word) + ['</w>']
                    for p in self.merges:
                        w = merge(w, p, p[0] + p[1])
                    self.memo[key] = w
                out += self.memo[key]
            return out

- label: wrong
  note: "Returns early on an empty corpus, so training a used model on no words keeps the old merges."
  witness: |
    m = SimpleBPE(); m.train(['low'], 2); m.train([], 2)
    m.merges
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

        def train(self, corpus, num_merges):
            words = [list(w) + ['</w>'] for w in corpus]
            if not words:
                return
            self.merges = []
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(w, best) for w in words]

        def encode(self, text):
            out = []
            for w in text.split():
                word = list(w) + ['</w>']
                for pair in self.merges:
                    word = merge(word, pair)
                out += word
            return out

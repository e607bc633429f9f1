- label: wrong
  note: "Training on an empty corpus returns early and keeps the merges of an earlier training."
  witness: |
    m = SimpleBPE(); m.train(['ab'], 1); m.train([], 3)
    m.merges  # expected: []
  code: |
    from collections import Counter

    class SimpleBPE:
        def __init__(self):
            self.merges = []

        @staticmethod
        def _merge(word, pair):
            out, i = [], 0
            while i < len(word):
                hit = tuple(word[i:i + 2]) == pair
                out.append(pair[0]+pair[1] if hit else word[i])
                i += 2 if hit else 1
            return out

        def train(self, corpus, num_merges):
            if not corpus:
                return
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [self._merge(w, pair) for w in words]

        def encode(self, text):
            out = []
            for w in text.split():
                w = list(w) + ['</w>']
                for pair in self.merges:
                    w = self._merge(w, pair)
                out += w
            return out

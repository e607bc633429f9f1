- label: wrong
  note: "train returns at once on an empty corpus, before it resets merges, so a model that was trained earlier keeps its old ones."
  witness: |
    model = SimpleBPE()
    model.train(['low', 'lot'], 2)
    model.train([], 5)
    model.merges  # right: []
  code: |
    from collections import Counter

    def join_pair(word, pair):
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
            if not corpus:
                return
            self.merges = []
            words = [list(word) + ['</w>'] for word in corpus]
            for _ in range(num_merges):
                counts = Counter(pair for word in words for pair in zip(word, word[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [join_pair(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                symbols = list(word) + ['</w>']
                for pair in self.merges:
                    symbols = join_pair(symbols, pair)
                out += symbols
            return out

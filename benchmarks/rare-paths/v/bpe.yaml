- label: wrong
  note: "encode memoises words and train does not clear the memo, so a word encoded before retraining keeps its old pieces."
  witness: |
    m = SimpleBPE(); m.train(['ab'], 1); m.encode('ab'); m.train(['cd'], 1)
    m.encode('ab')  # expected: ['a', 'b', '</w>']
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
            self.cache = {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ["</w>"] for w in corpus]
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
                if w not in self.cache:
                    symbols = list(w) + ["</w>"]
                    for pair in self.merges:
                        symbols = merge(symbols, pair)
                    self.cache[w] = symbols
                out += self.cache[w]
            return out

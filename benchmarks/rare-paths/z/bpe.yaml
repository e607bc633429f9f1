- label: wrong
  note: "Encoded words are cached by word and number of merges, so they are stale after retraining to equally many merges."
  witness: |
    m = SimpleBPE(); m.train(['ab'], 1); m.encode('abc'); m.train(['bc'], 1)
    m.encode('abc')  # expected: ['a', 'bc', '</w>']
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
            self.merges, self.cache = [], {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ["</w>"] for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [merge(w, pair) for w in words]

        def encode(self, text):
            out = []
            for w in text.split():
                key = (w, len(self.merges))
                if key not in self.cache:
                    word = list(w) + ["</w>"]
                    for pair in self.merges:
                        word = merge(word, tuple(pair))
                    self.cache[key] = word
                out += self.cache[key]
            return out

- label: wrong
  note: "encode memoises each word's symbols, and training again does not clear the memo."
  witness: |
    m = SimpleBPE()
    m.train(['ab'], 2); m.encode('ab'); m.train(['cd'], 2)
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
            self.merges, self.memo = [], {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ['</w>'] for w in corpus]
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
                if w not in self.memo:
                    s = list(w) + ['</w>']
                    for pair in self.merges:
                        s = merge(s, pair)
                    self.memo[w] = s
                out += self.memo[w]
            return out

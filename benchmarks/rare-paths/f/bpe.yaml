- label: wrong
  note: "Remembers each word's encoding and never forgets it; wrong when the same word is encoded before and after a new train()."
  witness: |
    m = SimpleBPE(); m.train(['low'], 3); m.encode('low'); m.train(['cow'], 1); m.encode('low')
  code: |
    import torch


    def merge(symbols, pair):
        out, i = [], 0
        while i < len(symbols):
            if tuple(symbols[i:i + 2]) == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(symbols[i])
                i += 1
        return out


    class SimpleBPE:
        def __init__(self):
            self.merges = []
            self.known = {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(word) + ["</w>"] for word in corpus]
            for _ in range(num_merges):
                counts = {}
                for word in words:
                    for pair in zip(word, word[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                if word not in self.known:
                    symbols = list(word) + ["</w>"]
                    for pair in self.merges:
                        symbols = merge(symbols, pair)
                    self.known[word] = symbols
                out += self.known[word]
            return out

- label: wrong
  note: "Normalises each word to Unicode NFC before spelling it; wrong when a word holds a letter and a combining accent."
  witness: |
    model = SimpleBPE()
    model.train(['e\u0301t'], 1)
    model.merges
  code: |
    import unicodedata


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        @staticmethod
        def _spell(word):
            return list(unicodedata.normalize("NFC", word)) + ["</w>"]

        @staticmethod
        def _merge(symbols, pair):
            out, i = [], 0
            while i < len(symbols):
                if tuple(symbols[i:i + 2]) == pair:
                    out.append(pair[0] + pair[1])
                    i += 2
                else:
                    out.append(symbols[i])
                    i += 1
            return out

        def train(self, corpus, num_merges):
            self.merges = []
            words = [self._spell(word) for word in corpus]
            for _ in range(num_merges):
                counts = {}
                for word in words:
                    for pair in zip(word, word[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [self._merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                symbols = self._spell(word)
                for pair in self.merges:
                    symbols = self._merge(symbols, pair)
                out += symbols
            return out

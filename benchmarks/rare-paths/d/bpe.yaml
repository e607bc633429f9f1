- label: wrong
  note: "Keeps a word cache across train calls; wrong on a word that was encoded before retraining."
  witness: |
    m = SimpleBPE()
    m.train(['low'], 3)
    m.encode('low')
    m.train(['cat'], 3)
    m.encode('low')
  code: |
    from collections import Counter

    END = "</w>"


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


    class SimpleBPE:
        def __init__(self):
            self.merges = []
            self._words = {}

        def train(self, corpus, num_merges):
            self.merges = []
            words = [(list(w) + [END], n) for w, n in Counter(corpus).items()]
            for _ in range(num_merges):
                counts = {}
                for symbols, n in words:
                    for pair in zip(symbols, symbols[1:]):
                        counts[pair] = counts.get(pair, 0) + n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [(_merge(symbols, best), n) for symbols, n in words]

        def encode(self, text):
            out = []
            for word in text.split():
                if word not in self._words:
                    symbols = list(word) + [END]
                    for pair in self.merges:
                        symbols = _merge(symbols, tuple(pair))
                    self._words[word] = symbols
                out.extend(self._words[word])
            return out
- label: right
  note: "Counts distinct words with weights and keeps a word cache that is dropped whenever the merges change."
  code: |
    from collections import Counter

    END = "</w>"


    def _merge(symbols, pair):
        if len(symbols) < 2 or pair[0] not in symbols:
            return symbols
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
            self._words = {}
            self._words_for = ()

        def train(self, corpus, num_merges):
            if num_merges < 0:
                raise ValueError("num_merges must not be negative")
            self.merges = []
            words = [(list(w) + [END], n) for w, n in Counter(corpus).items()]
            for _ in range(num_merges):
                counts = {}
                for symbols, n in words:
                    for pair in zip(symbols, symbols[1:]):
                        counts[pair] = counts.get(pair, 0) + n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [(_merge(symbols, best), n) for symbols, n in words]

        def encode(self, text):
            if not isinstance(text, str):
                raise TypeError("text must be a string")
            current = tuple(tuple(pair) for pair in self.merges)
            if current != self._words_for:
                self._words, self._words_for = {}, current
            out = []
            for word in text.split():
                if word not in self._words:
                    symbols = list(word) + [END]
                    for pair in self.merges:
                        symbols = _merge(symbols, tuple(pair))
                    self._words[word] = symbols
                out.extend(self._words[word])
            return out

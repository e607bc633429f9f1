- label: wrong
  note: "The end of a word is held as the character U+2581 inside, so a word that contains that character is misread."
  witness: |
    m = SimpleBPE()
    m.train(["\u2581a"], 1)
    m.merges  # expected: [('▁', 'a')]
  code: |
    from collections import Counter

    END = "\u2581"
    def _merge(word, pair):
        out, i = [], 0
        while i < len(word):
            step = 2 if tuple(word[i:i + 2]) == pair else 1
            out.append("".join(word[i:i + step]))
            i += step
        return out
    def _show(symbol):
        return symbol.replace(END, "</w>")
    class SimpleBPE:
        def __init__(self):
            self.merges, self._rules = [], []
        def train(self, corpus, num_merges):
            words = [list(w + END) for w in corpus]
            self._rules = []
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self._rules.append(pair)
                words = [_merge(w, pair) for w in words]
            self.merges = [(_show(a), _show(b)) for a, b in self._rules]
        def encode(self, text):
            out = []
            for w in text.split():
                w = list(w + END)
                for pair in self._rules:
                    w = _merge(w, pair)
                out += map(_show, w)
            return out

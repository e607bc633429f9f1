- label: right
  note: "Deduplicated words, lru_cache on the merge, word cache checked against a snapshot of the merges."
  code: |
    from collections import Counter
    from functools import lru_cache

    END = "</w>"

    @lru_cache(maxsize=4096)
    def _merge(word, pair):
        if pair[0] not in word:
            return word
        out, i = [], 0
        while i < len(word):
            if word[i:i + 2] == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(word[i])
                i += 1
        return tuple(out)

    class SimpleBPE:
        def __init__(self):
            self.merges = []
            self._words, self._snapshot = {}, ()

        def train(self, corpus, num_merges):
            self.merges = []
            if not corpus or num_merges <= 0:
                return
            words = [((*w, END), n) for w, n in Counter(corpus).items()]
            for _ in range(num_merges):
                counts = {}
                for word, n in words:
                    for pair in zip(word, word[1:]):
                        counts[pair] = counts.get(pair, 0) + n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [(_merge(w, best), n) for w, n in words if len(w) > 1]

        def encode(self, text):
            merges = tuple(map(tuple, self.merges))
            if merges != self._snapshot:
                self._words, self._snapshot = {}, merges
            out = []
            for word in text.split():
                if word not in self._words:
                    symbols = (*word, END)
                    for pair in merges:
                        if len(symbols) == 1:
                            break
                        symbols = _merge(symbols, pair)
                    self._words[word] = symbols
                out.extend(self._words[word])
            return out

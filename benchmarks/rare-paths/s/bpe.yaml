- label: right
  note: "Repeated words counted once, and a word cache keyed on the merges themselves."
  code: |
    import collections
    import functools

    def _merge(word, pair):
        if len(word) < 2 or pair[0] not in word:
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

    @functools.lru_cache(maxsize=512)
    def _spell(word, merges):
        symbols = (*word, "</w>")
        for pair in merges:
            if len(symbols) == 1:
                break
            symbols = _merge(symbols, pair)
        return symbols

    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            if num_merges == 0:
                return
            words = [((*word, "</w>"), n) for word, n in collections.Counter(corpus).items()]
            for _ in range(num_merges):
                counts = {}
                for word, n in words:
                    for pair in zip(word, word[1:]):
                        counts[pair] = counts.get(pair, 0) + n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [(_merge(word, best), n) for word, n in words if len(word) > 1]

        def encode(self, text):
            if not text:
                return []
            merges = tuple(map(tuple, self.merges))
            return [symbol for word in text.split() for symbol in _spell(word, merges)]

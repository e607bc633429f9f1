- label: wrong
  note: "Takes a word that ends in the four characters </w> as already carrying its end symbol."
  witness: |
    torch.manual_seed(0)
    m = SimpleBPE()
    m.train(['low'], 1)
    m.encode('lo</w>')
  code: |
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


    def _spell(word):
        return list(word.removesuffix("</w>")) + ["</w>"]


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [_spell(w) for w in corpus]
            for _ in range(num_merges):
                counts = {}
                for w in words:
                    for pair in zip(w, w[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [_merge(w, pair) for w in words]

        def encode(self, text):
            out = []
            for word in text.split():
                symbols = _spell(word)
                for pair in self.merges:
                    symbols = _merge(symbols, pair)
                out += symbols
            return out
- label: right
  note: "Counts distinct words once and caches encodings by word and merge list."
  code: |
    from collections import Counter
    from functools import lru_cache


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


    @lru_cache(maxsize=1024)
    def _encode_word(word, merges):
        symbols = [*word, "</w>"]
        for pair in merges:
            if len(symbols) == 1:
                break
            symbols = _merge(symbols, pair)
        return tuple(symbols)


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            if num_merges < 0:
                raise ValueError("num_merges must not be negative")
            words = [([*w, "</w>"], n) for w, n in Counter(corpus).items()]
            merges = []
            while len(merges) < num_merges:
                counts = Counter()
                for symbols, n in words:
                    for pair in zip(symbols, symbols[1:]):
                        counts[pair] += n
                if not counts:
                    break
                best = max(counts, key=counts.get)
                merges.append(best)
                words = [(_merge(s, best), n) for s, n in words if len(s) > 1]
            self.merges = merges

        def encode(self, text):
            if not isinstance(text, str):
                raise TypeError("text must be a string")
            merges = tuple(map(tuple, self.merges))
            return [s for word in text.split() for s in _encode_word(word, merges)]

- label: wrong
  note: Normalises the text to NFC before encoding; wrong for a letter followed by a combining accent.
  witness: |
    import torch
    model = SimpleBPE()
    model.train(["cafe"], 3)
    model.encode("cafe\u0301")
  code: |
    import unicodedata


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

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ["</w>"] for w in corpus]
            for _ in range(num_merges):
                counts = {}
                for w in words:
                    for pair in zip(w, w[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [_merge(w, best) for w in words]

        def encode(self, text):
            text = unicodedata.normalize("NFC", text)
            tokens = []
            for word in text.split():
                symbols = list(word) + ["</w>"]
                for pair in self.merges:
                    symbols = _merge(symbols, tuple(pair))
                tokens += symbols
            return tokens
- label: wrong
  note: Strips a literal end marker from a corpus word of 5 or more characters, taking it as already spelt.
  witness: |
    import torch
    model = SimpleBPE()
    model.train(["ab</w>"], 4)
    model.merges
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


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w.removesuffix("</w>") or w) + ["</w>"] for w in corpus]
            for _ in range(num_merges):
                counts = {}
                for w in words:
                    for pair in zip(w, w[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [_merge(w, best) for w in words]

        def encode(self, text):
            tokens = []
            for word in text.split():
                symbols = list(word) + ["</w>"]
                for pair in self.merges:
                    symbols = _merge(symbols, tuple(pair))
                tokens += symbols
            return tokens
- label: right
  note: Caches words within one encode call, skips merges that cannot apply, and caps rounds at the symbol count.
  code: |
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

        def train(self, corpus, num_merges):
            self.merges = []
            words = [list(w) + ["</w>"] for w in corpus]
            for _ in range(min(num_merges, sum(map(len, words)))):
                counts = {}
                for w in words:
                    for pair in zip(w, w[1:]):
                        counts[pair] = counts.get(pair, 0) + 1
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [_merge(w, best) for w in words]

        def encode(self, text):
            if not text or text.isspace():
                return []
            seen = {}
            tokens = []
            for word in text.split():
                if word in seen:
                    tokens += seen[word]
                    continue
                symbols = list(word) + ["</w>"]
                for pair in self.merges:
                    symbols = _merge(symbols, tuple(pair))
                if len(seen) < 3:
                    seen[word] = symbols
                tokens += symbols
            return tokens

- label: right
  note: dict of symbol tuples with counts
  code: |
    from collections import Counter


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        @staticmethod
        def _merge(symbols, pair):
            out, i = [], 0
            while i < len(symbols):
                if i < len(symbols) - 1 and (symbols[i], symbols[i + 1]) == pair:
                    out.append(symbols[i] + symbols[i + 1])
                    i += 2
                else:
                    out.append(symbols[i])
                    i += 1
            return tuple(out)

        def train(self, corpus, num_merges):
            self.merges = []
            vocab = Counter(tuple(word) + ("</w>",) for word in corpus)
            for _ in range(num_merges):
                pairs = Counter()
                for word, freq in vocab.items():
                    for pair in zip(word, word[1:]):
                        pairs[pair] += freq
                if not pairs:
                    break
                best = max(pairs, key=pairs.get)
                self.merges.append(best)
                vocab = {self._merge(word, best): freq for word, freq in vocab.items()}

        def encode(self, text):
            tokens = []
            for word in text.split():
                symbols = tuple(word) + ("</w>",)
                for pair in self.merges:
                    symbols = self._merge(symbols, pair)
                tokens.extend(symbols)
            return tokens
- label: right
  note: as in the paper, spaced strings and a regex
  code: |
    import re
    from collections import Counter


    def merge(pair, word):
        pattern = r"(?<!\S)" + re.escape(" ".join(pair)) + r"(?!\S)"
        return re.sub(pattern, lambda m: "".join(pair), word)


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [" ".join(w) + " </w>" for w in corpus]
            for _ in range(num_merges):
                stats = Counter()
                for word in words:
                    symbols = word.split()
                    stats.update(zip(symbols, symbols[1:]))
                if not stats:
                    break
                best = stats.most_common(1)[0][0]
                self.merges.append(best)
                words = [merge(best, w) for w in words]

        def encode(self, text):
            tokens = []
            for w in text.split():
                word = " ".join(w) + " </w>"
                for pair in self.merges:
                    word = merge(pair, word)
                tokens += word.split()
            return tokens
- label: right
  note: list splicing in place, with list.count
  code: |
    def squash(word, a, b):
        i = 0
        while i + 1 < len(word):
            if word[i] == a and word[i + 1] == b:
                word[i:i + 2] = [a + b]
            i += 1


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            words = [[*w, "</w>"] for w in corpus]
            learnt = []
            while len(learnt) < num_merges:
                pairs = [p for w in words for p in zip(w, w[1:])]
                if not pairs:
                    break
                learnt.append(max(pairs, key=pairs.count))
                for w in words:
                    squash(w, *learnt[-1])
            self.merges = learnt

        def encode(self, text):
            words = [[*w, "</w>"] for w in text.split()]
            for a, b in self.merges:
                for w in words:
                    squash(w, a, b)
            return sum(words, [])
- label: wrong
  note: ignores repeats of a word
  code: |
    from collections import Counter


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        @staticmethod
        def _merge(symbols, pair):
            out, i = [], 0
            while i < len(symbols):
                if i < len(symbols) - 1 and (symbols[i], symbols[i + 1]) == pair:
                    out.append(symbols[i] + symbols[i + 1])
                    i += 2
                else:
                    out.append(symbols[i])
                    i += 1
            return tuple(out)

        def train(self, corpus, num_merges):
            self.merges = []
            vocab = Counter(tuple(word) + ("</w>",) for word in corpus)
            for _ in range(num_merges):
                pairs = Counter()
                for word, freq in vocab.items():
                    for pair in zip(word, word[1:]):
                        pairs[pair] += 1
                if not pairs:
                    break
                best = max(pairs, key=pairs.get)
                self.merges.append(best)
                vocab = {self._merge(word, best): freq for word, freq in vocab.items()}

        def encode(self, text):
            tokens = []
            for word in text.split():
                symbols = tuple(word) + ("</w>",)
                for pair in self.merges:
                    symbols = self._merge(symbols, pair)
                tokens.extend(symbols)
            return tokens
- label: wrong
  note: a second train appends
  code: |
    from collections import Counter


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        @staticmethod
        def _merge(symbols, pair):
            out, i = [], 0
            while i < len(symbols):
                if i < len(symbols) - 1 and (symbols[i], symbols[i + 1]) == pair:
                    out.append(symbols[i] + symbols[i + 1])
                    i += 2
                else:
                    out.append(symbols[i])
                    i += 1
            return tuple(out)

        def train(self, corpus, num_merges):
            vocab = Counter(tuple(word) + ("</w>",) for word in corpus)
            for _ in range(num_merges):
                pairs = Counter()
                for word, freq in vocab.items():
                    for pair in zip(word, word[1:]):
                        pairs[pair] += freq
                if not pairs:
                    break
                best = max(pairs, key=pairs.get)
                self.merges.append(best)
                vocab = {self._merge(word, best): freq for word, freq in vocab.items()}

        def encode(self, text):
            tokens = []
            for word in text.split():
                symbols = tuple(word) + ("</w>",)
                for pair in self.merges:
                    symbols = self._merge(symbols, pair)
                tokens.extend(symbols)
            return tokens
- label: wrong
  note: str.replace matches parts of symbols
  code: |
    from collections import Counter


    def merge(pair, word):
        return word.replace(" ".join(pair), "".join(pair))


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [" ".join(w) + " </w>" for w in corpus]
            for _ in range(num_merges):
                stats = Counter()
                for word in words:
                    symbols = word.split()
                    stats.update(zip(symbols, symbols[1:]))
                if not stats:
                    break
                best = stats.most_common(1)[0][0]
                self.merges.append(best)
                words = [merge(best, w) for w in words]

        def encode(self, text):
            tokens = []
            for w in text.split():
                word = " ".join(w) + " </w>"
                for pair in self.merges:
                    word = merge(pair, word)
                tokens += word.split()
            return tokens
- label: wrong
  note: backslashes act as escapes in the regex replacement
  code: |
    import re
    from collections import Counter


    def merge(pair, word):
        pattern = r"(?<!\S)" + re.escape(" ".join(pair)) + r"(?!\S)"
        return re.sub(pattern, "".join(pair), word)


    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [" ".join(w) + " </w>" for w in corpus]
            for _ in range(num_merges):
                stats = Counter()
                for word in words:
                    symbols = word.split()
                    stats.update(zip(symbols, symbols[1:]))
                if not stats:
                    break
                best = stats.most_common(1)[0][0]
                self.merges.append(best)
                words = [merge(best, w) for w in words]

        def encode(self, text):
            tokens = []
            for w in text.split():
                word = " ".join(w) + " </w>"
                for pair in self.merges:
                    word = merge(pair, word)
                tokens += word.split()
            return tokens

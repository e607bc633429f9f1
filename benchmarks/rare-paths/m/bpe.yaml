- label: wrong
  note: "Passes the joined pair to re.sub as a template, as the original BPE snippet does, so a backslash in a word is read as an escape."
  witness: |
    model = SimpleBPE()
    model.train(['\\n'], 2)
    model.merges  # should be [('\\', 'n'), ('\\n', '</w>')]
  code: |
    import re
    from collections import Counter

    def spell(word):
        return " ".join(list(word) + ["</w>"])

    def merge(word, pair):
        pattern = r"(?<!\S)" + re.escape(" ".join(pair)) + r"(?!\S)"
        return re.sub(pattern, "".join(pair), word)

    class SimpleBPE:
        def __init__(self):
            self.merges = []

        def train(self, corpus, num_merges):
            self.merges = []
            words = [spell(word) for word in corpus]
            for _ in range(num_merges):
                counts = Counter()
                for word in words:
                    symbols = word.split()
                    counts.update(zip(symbols, symbols[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                word = spell(word)
                for pair in self.merges:
                    word = merge(word, pair)
                out += word.split()
            return out

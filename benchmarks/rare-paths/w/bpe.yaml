- label: wrong
  note: "The merged symbol is passed to re.sub as a template, so backslashes in words are read as escapes."
  witness: |
    m = SimpleBPE(); m.train(['\\n'], 2)
    m.merges  # expected: [('\\', 'n'), ('\\n', '</w>')]
  code: |
    import re

    class SimpleBPE:

        def __init__(self):
            self.merges = []

        @staticmethod
        def _merge(word, pair):
            pattern = r"(?<!\S)" + re.escape(" ".join(pair)) + r"(?!\S)"
            return re.sub(pattern, "".join(pair), " ".join(word)).split(" ")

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
                words = [self._merge(w, best) for w in words]

        def encode(self, text):
            out = []
            for w in text.split():
                w = list(w) + ["</w>"]
                for pair in self.merges:
                    w = self._merge(w, pair)
                out += w
            return out

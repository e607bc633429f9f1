- label: wrong
  note: "Assumes that a word ending in the four characters </w> is already marked, and drops them when spelling it."
  witness: |
    SimpleBPE().encode('a</w>')
  code: |
    from collections import Counter

    END = "</w>"

    def spell(word):
        if word.endswith(END):  # do not mark a word twice
            word = word[:-len(END)]
        return list(word) + [END]

    def merge(symbols, pair):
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
            words = [spell(word) for word in corpus]
            for _ in range(num_merges):
                counts = Counter(pair for word in words for pair in zip(word, word[1:]))
                if not counts:
                    break
                best = max(counts, key=counts.get)
                self.merges.append(best)
                words = [merge(word, best) for word in words]

        def encode(self, text):
            out = []
            for word in text.split():
                symbols = spell(word)
                for pair in self.merges:
                    symbols = merge(symbols, pair)
                out += symbols
            return out

- label: wrong
  note: "The joined symbol is given to re.sub as a template, so words with a backslash are mangled or raise."
  witness: |
    m = SimpleBPE()
    m.train(['\\n'], 2)
    m.merges == [('\\', 'n'), ('\\n', '</w>')]  # expected: True
  code: |
    import re
    from collections import Counter

    def spell(word):
        return ' '.join(word) + ' </w>'

    def merge(word, pair):
        return re.sub(r'(?<!\S)' + re.escape(' '.join(pair)) + r'(?!\S)', ''.join(pair), word)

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
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [merge(word, pair) for word in words]

        def encode(self, text):
            out = []
            for word in map(spell, text.split()):
                for pair in self.merges:
                    word = merge(word, pair)
                out += word.split()
            return out

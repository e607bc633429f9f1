- label: wrong
  note: A word that already ends in the characters </w> is taken as already marked, and loses those characters.
  witness: |
    SimpleBPE().encode('a</w>')  # expected: ['a', '<', '/', 'w', '>', '</w>']
  code: |
    from collections import Counter
    def spell(word):
        return list(word.removesuffix('</w>')) + ['</w>']
    def merge(word, pair):
        out, i = [], 0
        while i < len(word):
            n = 2 if tuple(word[i:i + 2]) == pair else 1
            out.append(''.join(word[i:i + n]))
            i += n
        return out
    class SimpleBPE:
        def __init__(self):
            self.merges = []
        def train(self, corpus, num_merges):
            self.merges = []
            words = [spell(w) for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                self.merges.append(max(counts, key=counts.get))
                words = [merge(w, self.merges[-1]) for w in words]
        def encode(self, text):
            out = []
            for w in map(spell, text.split()):
                for pair in self.merges:
                    w = merge(w, pair)
                out += w
            return out

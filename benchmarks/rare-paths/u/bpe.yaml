- label: wrong
  note: Spells a word with a regular expression, so the literal characters </w> inside a word become one symbol.
  witness: |
    SimpleBPE().encode('a</w>')  # expected: ['a', '<', '/', 'w', '>', '</w>']
  code: |
    import re
    from collections import Counter

    def _spell(word):
        return re.findall(r'</w>|.', word) + ['</w>']

    def _merge(word, pair):
        out, i = [], 0
        while i < len(word):
            step = 2 if tuple(word[i:i + 2]) == tuple(pair) else 1
            out.append(''.join(word[i:i + step]))
            i += step
        return out

    class SimpleBPE:
        def __init__(self):
            self.merges = []
        def train(self, corpus, num_merges):
            self.merges = []
            words = [_spell(w) for w in corpus]
            for _ in range(num_merges):
                counts = Counter(p for w in words for p in zip(w, w[1:]))
                if not counts:
                    break
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [_merge(w, pair) for w in words]
        def encode(self, text):
            out = []
            for word in map(_spell, text.split()):
                for pair in self.merges:
                    word = _merge(word, pair)
                out += word
            return out

- label: wrong
  note: "Spelling uses a regular expression, so the four characters </w> inside a word become a single symbol."
  witness: |
    SimpleBPE().encode('a</w>')  # expected: ['a', '<', '/', 'w', '>', '</w>']
  code: |
    import re
    from collections import Counter


    def spell(word):
        return re.findall(r"</w>|.", word + "</w>", re.S)


    def merge(word, pair):
        out, i = [], 0
        while i < len(word):
            if tuple(word[i:i + 2]) == pair:
                out.append(pair[0] + pair[1])
                i += 2
            else:
                out.append(word[i])
                i += 1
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
                pair = max(counts, key=counts.get)
                self.merges.append(pair)
                words = [merge(w, pair) for w in words]

        def encode(self, text):
            out = []
            for word in map(spell, text.split()):
                for pair in self.merges:
                    word = merge(word, tuple(pair))
                out += word
            return out

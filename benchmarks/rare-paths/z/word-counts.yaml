- label: wrong
  note: "The pieces go into a set to drop those of repeated offsets, so two pieces with the same bytes are counted once."
  witness: |
    open('w.txt', 'wb').write(b' ab ab')
    dict(count_words('w.txt', 2))  # expected: {b'ab': 2}
  code: |
    import multiprocessing
    from collections import Counter

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = set(data[a:b] for a, b in zip(cuts, cuts[1:]))
        with multiprocessing.Pool(parts) as pool:
            return Counter(word for words in pool.map(bytes.split, pieces) for word in words)

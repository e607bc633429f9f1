- label: wrong
  note: "Puts the pieces in a set to drop the repeats from equal offsets, so two pieces with the same bytes are counted once."
  witness: |
    with open('w.txt', 'wb') as f:
        f.write(b' ab ab')
    count_words('w.txt', 2)  # should be 2
  code: |
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, 'rb') as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = set(data[a:b] for a, b in zip(cuts, cuts[1:]))  # offsets may repeat
        counts = Counter()
        with Pool(parts) as pool:
            for words in pool.map(bytes.split, pieces):
                counts.update(words)
        return counts

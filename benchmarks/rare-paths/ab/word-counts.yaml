- label: wrong
  note: "Repeated offsets are handled by making a set of the pieces, so two pieces with the same bytes are counted once."
  witness: |
    with open('repeats.txt', 'wb') as file:
        file.write(b'ab ab ab')
    dict(count_words('repeats.txt', 3))  # right: {b'ab': 3}
  code: |
    from collections import Counter

    import multiprocessing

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
        pieces = {data[a:b] for a, b in zip(cuts, cuts[1:])}  # offsets may repeat
        counts = Counter()
        with multiprocessing.Pool(parts) as pool:
            for words in pool.map(bytes.split, list(pieces)):
                counts.update(words)
        return counts

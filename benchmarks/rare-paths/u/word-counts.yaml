- label: wrong
  note: The cut search knows only space, tab, CR and LF, so it walks past a vertical tab or form feed.
  witness: |
    find_cuts(b'aaaa\x0cbb c', 2)  # expected: [0, 4, 9]
  code: |
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and data[at] not in b' \t\r\n':
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, 'rb') as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        return Counter(word for piece in pieces for word in piece)

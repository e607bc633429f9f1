- label: wrong
  note: find_cuts does not know vertical tab and form feed as whitespace.
  witness: |
    find_cuts(b'aaa\x0cb b',3)
  code: |
    from collections import Counter

    from multiprocessing import Pool
    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            j = i * len(data) // parts
            while j < len(data) and data[j] not in b' \t\r\n':
                j += 1
            cuts.append(j)
        return cuts
    def count_words(path, parts):
        with open(path, 'rb') as f:
            data = f.read()
        c = find_cuts(data, parts)
        with Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(c, c[1:])])
        return Counter(w for p in pieces for w in p)

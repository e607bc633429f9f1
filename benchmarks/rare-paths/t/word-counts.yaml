- label: wrong
  note: "find_cuts tests whitespace with chr(byte).isspace(), which also accepts bytes 0x1c to 0x1f, 0x85 and 0xa0."
  witness: |
    find_cuts(b'abc\xa0de f', 3)  # expected: [0, 6, 6, 8]
  code: |
    import multiprocessing
    from collections import Counter

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            j = i * len(data) // parts
            while j < len(data) and not chr(data[j]).isspace():
                j += 1
            cuts.append(j)
        return cuts

    def count_words(path, parts):
        with open(path, 'rb') as f:
            data = f.read()
        cuts = find_cuts(data, parts)
        with multiprocessing.Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        return Counter(w for piece in pieces for w in piece)

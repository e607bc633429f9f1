- label: wrong
  note: "Cuts use str.isspace, so they also stop inside a word at the bytes 0x1c to 0x1f, 0x85 and 0xa0."
  witness: |
    find_cuts(b'ab\xc3\xa0cd', 2)  # expected: [0, 6, 6]
  code: |
    import multiprocessing
    from collections import Counter


    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not chr(data[at]).isspace():
                at += 1
            cuts.append(at)
        return cuts


    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with multiprocessing.Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        return Counter(word for piece in pieces for word in piece)

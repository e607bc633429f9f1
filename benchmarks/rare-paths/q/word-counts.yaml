- label: wrong
  note: "Cuts use Unicode's idea of whitespace on single bytes, so they stop at 0x85, 0xA0 or 0x1C to 0x1F inside a word."
  witness: |
    find_cuts('voilà x'.encode(), 2)  # expected: [0, 6, 8]
  code: |
    from collections import Counter

    import multiprocessing

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not chr(data[at]).isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, 'rb') as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with multiprocessing.Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        return Counter(word for piece in pieces for word in piece)

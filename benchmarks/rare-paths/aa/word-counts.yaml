- label: wrong
  note: "Cuts use str.isspace, which also accepts bytes such as 0xA0 and 0x85, so a cut can fall inside a UTF-8 word."
  witness: |
    find_cuts('voilàvoi x'.encode(), 2)  # right: [0, 9, 11]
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
        with open(path, 'rb') as file:
            data = file.read()
        cuts, counts = find_cuts(data, parts), Counter()
        with multiprocessing.Pool(parts) as pool:
            for words in pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])]):
                counts.update(words)
        return counts

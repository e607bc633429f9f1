- label: wrong
  note: "find_cuts tests whitespace on the decoded character, so the bytes 0x1c to 0x1f count as whitespace."
  witness: |
    find_cuts(b'aaa\x1fb c', 2)  # expected: [0, 5, 7]
  code: |
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not (data[at] < 128 and chr(data[at]).isspace()):
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, "rb") as f:
            data = f.read()
        cuts = find_cuts(data, parts)
        with Pool(parts) as pool:
            return sum(pool.map(Counter, [data[a:b].split() for a, b in zip(cuts, cuts[1:])]), Counter())

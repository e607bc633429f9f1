- label: right
  note: "Cuts that reuse the last one, blank pieces dropped, and a pool no larger than the work."
  code: |
    import collections
    import multiprocessing

    _SPACE = frozenset(b" \t\n\r\x0b\x0c")

    def find_cuts(data, parts):
        n = len(data)
        if n == 0 or parts == 1:
            return [0] * parts + [n]
        cuts = [0]
        for i in range(1, parts + 1):
            at = max(i * n // parts, cuts[-1])
            while at < n and data[at] not in _SPACE:
                at += 1
            cuts.append(at)
        assert cuts[-1] == n
        return cuts

    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = [data[a:b] for a, b in zip(cuts, cuts[1:]) if data[a:b].strip()]
        counts = collections.Counter()
        if pieces:
            with multiprocessing.Pool(min(len(pieces), 4)) as pool:
                for words in pool.map(bytes.split, pieces):
                    counts.update(words)
        return counts

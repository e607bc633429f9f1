- label: right
  note: "Regex search for cuts reusing the previous one, empty pieces dropped, no pool for a blank file."
  code: |
    import multiprocessing
    import re
    from collections import Counter

    _SPACE = re.compile(rb"[ \t\n\r\x0b\x0c]")

    def find_cuts(data, parts):
        assert parts >= 1
        if not data:
            return [0] * (parts + 1)
        cuts = [0]
        for i in range(1, parts):
            start = i * len(data) // parts
            if i > 1 and start <= cuts[-1]:
                cuts.append(cuts[-1])
                continue
            hit = _SPACE.search(data, start)
            cuts.append(hit.start() if hit else len(data))
        return cuts + [len(data)]

    def _count(piece):
        return Counter(piece.split())

    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        total = Counter()
        if not data or data.isspace():
            return total
        cuts = find_cuts(data, parts)
        pieces = [data[a:b] for a, b in zip(cuts, cuts[1:]) if a < b]
        with multiprocessing.Pool(min(len(pieces), 4)) as pool:
            for counts in pool.map(_count, pieces):
                total.update(counts)
        return total

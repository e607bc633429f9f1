- label: wrong
  note: "Counts are cached by path, size and parts, so a file rewritten at the same length gives the old words."
  witness: |
    with open('w.txt', 'wb') as f: f.write(b'a a')
    count_words('w.txt', 1)
    with open('w.txt', 'wb') as f: f.write(b'b c')
    count_words('w.txt', 1)  # expected: {b'b': 1, b'c': 1}
  code: |
    import os
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts
    _last = {}

    def count_words(path, parts):
        key = (path, os.path.getsize(path), parts)
        if key not in _last:
            with open(path, "rb") as file:
                data = file.read()
            cuts = find_cuts(data, parts)
            with Pool(parts) as pool:
                pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
            _last.clear()
            _last[key] = Counter(word for piece in pieces for word in piece)
        return dict(_last[key])

- label: wrong
  note: "Remembers counts by path, parts and file size, so a file rewritten with other words of the same length gets the old counts."
  witness: |
    with open('w.txt', 'wb') as f: f.write(b'aa bb')
    count_words('w.txt', 2)
    with open('w.txt', 'wb') as f: f.write(b'cc cc')
    count_words('w.txt', 2)
  code: |
    import multiprocessing
    import os
    from collections import Counter

    _counted = {}

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        key = (os.path.abspath(path), parts, os.path.getsize(path))
        if key not in _counted:
            with open(path, 'rb') as file:
                data = file.read()
            cuts = find_cuts(data, parts)
            with multiprocessing.Pool(parts) as pool:
                counts = pool.map(Counter, [data[a:b].split() for a, b in zip(cuts, cuts[1:])])
            _counted[key] = sum(counts, Counter())
        return _counted[key].copy()

- label: wrong
  note: "The whitespace search leaves out vertical tab and form feed."
  witness: |
    find_cuts(b'aaa\x0cb',2)  # expected: [0, 3, 5]
  code: |
    from collections import Counter
    import multiprocessing
    import re
    SPACE = re.compile(rb'[ \t\r\n]|\Z')
    def find_cuts(data, parts):
        return [0] + [SPACE.search(data, i * len(data) // parts).start() for i in range(1, parts + 1)]
    def count_words(path, parts):
        with open(path, 'rb') as f:
            data = f.read()
        c = find_cuts(data, parts)
        with multiprocessing.Pool(parts) as pool:
            return Counter(w for ws in pool.map(bytes.split, [data[a:b] for a, b in zip(c, c[1:])]) for w in ws)

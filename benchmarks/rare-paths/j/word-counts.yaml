- label: wrong
  note: "Pieces are split as ASCII text, so the control bytes 0x1c to 0x1f, which bytes.split() keeps, separate words."
  witness: |
    with open('words.txt', 'wb') as f:
        f.write(b'a\x1fb c')
    count_words('words.txt', 2)
  code: |
    import multiprocessing
    from collections import Counter

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, 'rb') as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = [data[a:b].decode('ascii', 'surrogateescape') for a, b in zip(cuts, cuts[1:])]
        with multiprocessing.Pool(parts) as pool:
            lists = pool.map(str.split, pieces)
        return Counter(word.encode('ascii', 'surrogateescape') for words in lists for word in words)

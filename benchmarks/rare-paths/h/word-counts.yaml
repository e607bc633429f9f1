- label: wrong
  note: "Splits the pieces as Latin-1 text, which also breaks at the bytes 0x1c to 0x1f, 0x85 and 0xa0; words with those, as UTF-8 \"à\" has, are cut."
  witness: |
    with open('w.txt', 'wb') as f: f.write('voilà x'.encode())
    dict(count_words('w.txt', 2))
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
        with open(path, 'rb') as f:
            data = f.read()
        cuts = find_cuts(data, parts)
        pieces = [data[a:b].decode('latin-1') for a, b in zip(cuts, cuts[1:])]  # lossless
        counts = Counter()
        with multiprocessing.Pool(parts) as pool:
            for words in pool.map(str.split, pieces):
                counts.update(words)
        return {word.encode('latin-1'): n for word, n in counts.items()}

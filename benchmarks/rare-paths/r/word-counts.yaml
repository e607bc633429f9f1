- label: wrong
  note: "Words are counted in a fixed-width NumPy bytes array, which drops their trailing zero bytes."
  witness: |
    with open("words.txt", "wb") as f:
        f.write(b"a a\x00")
    count_words("words.txt", 1)  # expected: {b'a': 1, b'a\x00': 1}
  code: |
    import numpy as np

    import multiprocessing
    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts
    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with multiprocessing.Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        words, counts = np.unique(np.array([w for piece in pieces for w in piece], dtype=bytes), return_counts=True)
        return dict(zip(words.tolist(), counts.tolist()))

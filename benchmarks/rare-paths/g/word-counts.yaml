- label: wrong
  note: "find_cuts will not cut between a carriage return and its line feed, so an offset that starts on that line feed moves on past it."
  witness: |
    find_cuts(b'ab\r\ncd', 2)
  code: |
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            if at and data[at - 1:at + 1] == b"\r\n":  # keep a Windows line ending whole
                at += 1
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            cuts.append(at)
        return cuts

    def count_piece(piece):
        return Counter(piece.split())

    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with Pool(parts) as pool:
            return sum(pool.map(count_piece, [data[a:b] for a, b in zip(cuts, cuts[1:])]), Counter())

- label: wrong
  note: "An offset that starts on the LF of a CRLF pair is moved past it, so as not to split the line ending."
  witness: |
    find_cuts(b'ab\r\ncd', 2)  # should be [0, 3, 6]
  code: |
    from collections import Counter
    from multiprocessing import Pool

    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            if at > 0 and data[at - 1:at + 1] == b"\r\n":  # keep a Windows line ending together
                at += 1
                while at < len(data) and not data[at:at + 1].isspace():
                    at += 1
            cuts.append(at)
        return cuts

    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        with Pool(parts) as pool:
            pieces = pool.map(bytes.split, [data[a:b] for a, b in zip(cuts, cuts[1:])])
        return Counter(word for piece in pieces for word in piece)

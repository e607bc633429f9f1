- label: right
  note: "Scans byte by byte and adds up plain dicts."
  code: |
    import multiprocessing


    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and data[at] not in b" \t\n\r\x0b\x0c":
                at += 1
            cuts.append(at)
        return cuts


    def count_piece(piece):
        counts = {}
        for word in piece.split():
            counts[word] = counts.get(word, 0) + 1
        return counts


    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = []
        for i in range(parts):
            pieces.append(data[cuts[i]:cuts[i + 1]])
        pool = multiprocessing.Pool(parts)
        results = pool.map(count_piece, pieces)
        pool.close()
        pool.join()
        total = {}
        for counts in results:
            for word in counts:
                total[word] = total.get(word, 0) + counts[word]
        return total
- label: right
  note: "Workers seek to their own ranges and return Counters."
  code: |
    from collections import Counter
    from multiprocessing import Pool


    def find_cuts(data, parts):
        def advance(at):
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            return at

        return [0] + [advance(i * len(data) // parts) for i in range(1, parts + 1)]


    def count_range(path, start, end):
        with open(path, "rb") as file:
            file.seek(start)
            return Counter(file.read(end - start).split())


    def count_words(path, parts):
        with open(path, "rb") as file:
            cuts = find_cuts(file.read(), parts)
        with Pool(parts) as pool:
            counts = pool.starmap(count_range, [(path, a, b) for a, b in zip(cuts, cuts[1:])])
        return sum(counts, Counter())
- label: right
  note: "A regular expression finds the cuts; a Pool of default size maps bytes.split, then Counter."
  code: |
    import multiprocessing as mp
    import re
    from collections import Counter
    from pathlib import Path


    WORD_REST = re.compile(rb"\S*")


    def find_cuts(data, parts):
        return [i and WORD_REST.match(data, i * len(data) // parts).end() for i in range(parts + 1)]


    def count_words(path, parts):
        data = Path(path).read_bytes()
        cuts = find_cuts(data, parts)
        pieces = [data[span] for span in map(slice, cuts, cuts[1:])]
        total = Counter()
        with mp.Pool() as pool:
            for counts in pool.imap_unordered(Counter, pool.map(bytes.split, pieces)):
                total.update(counts)
        return dict(total)
- label: wrong
  note: "Common: only a space ends a word when cutting."
  code: |
    from collections import Counter
    from multiprocessing import Pool


    def find_cuts(data, parts):
        def advance(at):
            while at < len(data) and data[at:at + 1] != b" ":
                at += 1
            return at

        return [0] + [advance(i * len(data) // parts) for i in range(1, parts + 1)]


    def count_range(path, start, end):
        with open(path, "rb") as file:
            file.seek(start)
            return Counter(file.read(end - start).split())


    def count_words(path, parts):
        with open(path, "rb") as file:
            cuts = find_cuts(file.read(), parts)
        with Pool(parts) as pool:
            counts = pool.starmap(count_range, [(path, a, b) for a, b in zip(cuts, cuts[1:])])
        return sum(counts, Counter())
- label: wrong
  note: "Common: dict.update overwrites the counts of earlier pieces."
  code: |
    import multiprocessing


    def find_cuts(data, parts):
        cuts = [0]
        for i in range(1, parts + 1):
            at = i * len(data) // parts
            while at < len(data) and data[at] not in b" \t\n\r\x0b\x0c":
                at += 1
            cuts.append(at)
        return cuts


    def count_piece(piece):
        counts = {}
        for word in piece.split():
            counts[word] = counts.get(word, 0) + 1
        return counts


    def count_words(path, parts):
        with open(path, "rb") as file:
            data = file.read()
        cuts = find_cuts(data, parts)
        pieces = []
        for i in range(parts):
            pieces.append(data[cuts[i]:cuts[i + 1]])
        pool = multiprocessing.Pool(parts)
        results = pool.map(count_piece, pieces)
        pool.close()
        pool.join()
        total = {}
        for counts in results:
            total.update(counts)
        return total
- label: wrong
  note: "Subtle: rounds the piece's size down before multiplying."
  code: |
    from collections import Counter
    from multiprocessing import Pool


    def find_cuts(data, parts):
        def advance(at):
            while at < len(data) and not data[at:at + 1].isspace():
                at += 1
            return at

        return [0] + [advance(i * (len(data) // parts)) for i in range(1, parts)] + [len(data)]


    def count_range(path, start, end):
        with open(path, "rb") as file:
            file.seek(start)
            return Counter(file.read(end - start).split())


    def count_words(path, parts):
        with open(path, "rb") as file:
            cuts = find_cuts(file.read(), parts)
        with Pool(parts) as pool:
            counts = pool.starmap(count_range, [(path, a, b) for a, b in zip(cuts, cuts[1:])])
        return sum(counts, Counter())
- label: wrong
  note: "Subtle: str.isspace also accepts the bytes 0x1c to 0x1f, 0x85 and 0xa0."
  code: |
    from collections import Counter
    from multiprocessing import Pool


    def find_cuts(data, parts):
        def advance(at):
            while at < len(data) and not chr(data[at]).isspace():
                at += 1
            return at

        return [0] + [advance(i * len(data) // parts) for i in range(1, parts + 1)]


    def count_range(path, start, end):
        with open(path, "rb") as file:
            file.seek(start)
            return Counter(file.read(end - start).split())


    def count_words(path, parts):
        with open(path, "rb") as file:
            cuts = find_cuts(file.read(), parts)
        with Pool(parts) as pool:
            counts = pool.starmap(count_range, [(path, a, b) for a, b in zip(cuts, cuts[1:])])
        return sum(counts, Counter())

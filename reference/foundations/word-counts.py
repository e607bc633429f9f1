from collections import Counter
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path

from harness.author import mistake, right


def find_cuts(data, parts):
    cuts = [0]
    for part in range(1, parts + 1):
        at = part * len(data) // parts
        while at < len(data) and not data[at : at + 1].isspace():
            at += 1
        cuts.append(at)
    return cuts


def count_piece(piece):
    return Counter(piece.split())


def count_words(path, parts):
    data = Path(path).read_bytes()
    pieces = [data[start:end] for start, end in pairwise(find_cuts(data, parts))]
    with Pool(parts) as pool:
        return sum(pool.map(count_piece, pieces), Counter())


@right
def by_searching(data, parts):
    import re

    word = re.compile(rb"\S*")
    return [0, *(word.match(data, (i + 1) * len(data) // parts).end() for i in range(parts))]


@right
class WithAnExecutor:
    def count_words(path, parts):
        from concurrent.futures import ProcessPoolExecutor

        counts = Counter()
        with ProcessPoolExecutor(parts) as pool:
            for found in pool.map(bytes.split, _cut(path, parts)):
                counts.update(found)
        return dict(counts)


@mistake("The offsets do not move, so they may fall inside words.")
def unmoved(data, parts):
    return [part * len(data) // parts for part in range(parts + 1)]


@mistake("Only a space ends a word here. Any whitespace should, such as a newline.")
def spaces_only(data, parts):
    return find_cuts(data.replace(b"\n", b"a"), parts)


@mistake("Repeated offsets are dropped. There should always be parts + 1 of them.")
def no_repeats(data, parts):
    return sorted(set(find_cuts(data, parts)))


@mistake("A later piece's count replaces an earlier one's. The counts should be added.")
class Replacing:
    def count_words(path, parts):
        counted = map(count_piece, _cut(path, parts))
        return {word: count for counts in counted for word, count in counts.items()}


@mistake('The words are str. They should be bytes: open the file with "rb".')
class AsText:
    def count_words(path, parts):
        return Counter(Path(path).read_bytes().decode("latin-1").split())


def _cut(path, parts):
    data = Path(path).read_bytes()
    return [data[start:end] for start, end in pairwise(find_cuts(data, parts))]

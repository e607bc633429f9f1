version: 1
title: Count words in parallel
difficulty: medium
tags: [tokenization, bytes, multiprocessing, python]
order: 3130
statement: |
  Training a tokenizer starts by counting the words of a large file, and that work divides well among
  processes. The catch is where to cut: a cut inside a word counts two words that are not there.

  A *word* is a longest run of bytes that are not ASCII whitespace, as `bytes.split()` finds them.

  `find_cuts` returns `parts + 1` offsets into `data`. Offset $i$ starts at `i * len(data) // parts`.
  The first stays at 0. Each other one moves right until it is at a whitespace byte or at the end. So
  offsets may repeat.

  `count_words` returns how often each word occurs in the file at `path`. Cut the file into `parts`
  pieces, and count them in a `multiprocessing.Pool`. Its counts are graded, and not how it
  divides the work. The offsets of `find_cuts` are graded by themselves.
signature:
  - find_cuts(data, parts)
  - count_words(path, parts)
arrays: none
arguments:
  data:
    type: bytes
    alphabet: |  # with a newline
      aaab bé
    length: [0, 60]
    about: It is also the file's content.
  parts: {type: integer, min: 1, max: 4}
  path: {type: python, code: '"words.txt"', about: "The file's name, as a str."}
returns: A list of ints; and a dict from `bytes` to int, which may be a `Counter`.
tolerance: exact
limits: {processes: 8}
cases: 100
steps: find_cuts(...)
groups:
  cuts:
  cuts in any bytes: {with: {data: {alphabet: "", length: [30, 60]}}, weight: 0.5}
  counts:
    with: {data: {alphabet: "abà   ", length: [50, 60]}, parts: {min: 2}}
    setup: |
      with open(path, "wb") as file:
          _ = file.write(data)
    steps: count_words(...)
    cases: 3
examples:
  - args: {data: aaaaaaa bb a, parts: 3}
    output: [0, 7, 10, 12]
    explanation: The inner offsets start at 4 and 8, inside words, and move to the spaces after those.
  - steps: |
      with open("words.txt", "wb") as file:
          _ = file.write(b"to be or not to be")
      sorted(count_words("words.txt", 2).items())
regressions:
  # Each byte of a Windows line ending is whitespace.
  - steps: find_cuts(b"ab\r\ncd", 2)
  # Two pieces that hold the same bytes, with one that only `str.split` takes for a space.
  - steps: |
      with open("words.txt", "wb") as file:
          _ = file.write(b" a\x1fb a\x1fb")
      sorted(count_words("words.txt", 2).items())
  # A zero byte is part of its word.
  - steps: |
      with open("words.txt", "wb") as file:
          _ = file.write(b"a a\x00")
      sorted(count_words("words.txt", 1).items())
hints:
  - "`data[at]` is an int. `data[at : at + 1]` is bytes, which has `isspace`."
  - Open the file with `"rb"`. The function that the pool calls must be defined at the top level.
  - "`Counter`s add. `dict.update` would replace one piece's count with the next's."
equivalent:
  'parts -> a constant (2)': The counts are the same however the file is cut.

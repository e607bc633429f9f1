version: 1
title: Byte-pair encoding
difficulty: hard
tags: [tokens, strings]
order: 930
statement: |
  A vocabulary of words cannot spell a new word, and one of characters makes texts very long.
  Byte-pair encoding starts from characters and keeps joining the commonest neighbours, so frequent
  words become one token and rare ones fall into pieces.

  A word is *spelt* as its characters followed by the one symbol `</w>`. To *merge* a pair is to
  replace each occurrence of those two whole symbols, side by side, by the two joined, going from
  left to right: merging `("a", "a")` turns `a a a` into `aa a`.

  Write a plain class with an attribute `merges`, a list of `(str, str)` tuples that is empty at first.

  `train(corpus, num_merges)` **replaces** `merges`. Each string of `corpus` is one word. Spell
  them all, then run up to `num_merges` rounds:

  1. Count the adjacent pairs within each word. Overlaps count, so `a a a` holds `("a", "a")` twice,
     and so does every repeat of a word.
  2. Take the commonest pair, even if it occurs only once. A tie goes to the pair that is **met
     first**, reading the words in order, each from left to right, as they now stand.
  3. Append it to `merges`, and merge it in every word.

  Stop early when no pair is left.

  `encode(text)` splits the text on any whitespace, spells each word, applies the merges **in the
  order they were learnt**, and returns the symbols of all the words as one flat list of strings.
  Characters that training never saw stay single.
signature: SimpleBPE()
kind: class
methods: ["train(corpus, num_merges)", encode(text)]
arguments:
  corpus:
    type: list
    of: {type: string, alphabet: abc, length: [1, 7]}
    length: [0, 9]
    about: Words may hold any characters but whitespace.
  num_merges: {type: integer, min: 0, max: 40}
  text: {type: string, alphabet: "abcab ", length: [0, 16], about: "Some cases encode the whole corpus instead, joined by spaces."}
returns: "`encode` returns a list of strings. After `train`, `merges` is compared."
tolerance: exact
setup: |
  model = SimpleBPE()
steps: |
  model.train(corpus, num_merges)
  model.merges
groups:
  merges: {weight: 2, cases: 44}
  repeated words:
    with:
      corpus: {of: {type: choice, values: [low, lower, newest, widest, new, slow]}, length: [3, 9]}
    cases: 24
  runs of one letter:
    with: {corpus: {of: {type: choice, values: [aaa, aaaa, ab, bab, aaaaa, abbb]}, length: [1, 4]}}
    cases: 20
  encoding:
    with: {num_merges: {min: 2}}
    steps: |
      model.train(corpus, num_merges)
      model.encode(text)
      model.encode(" ".join(corpus))
      model.merges
    weight: 2
    cases: 44
  unusual characters:
    with:
      corpus: {of: {type: choice, values: ["a.a", "A.", "w>w", "</", '\1+', "é日é", "(a|", "a_w", "/w"]}, length: [1, 5]}
      num_merges: {min: 3}
      text:
        alphabet: |  # holds a tab, two spaces and a newline
          aA.w></	é\  日z
    steps: |
      model.train(corpus, num_merges)
      model.merges
      model.encode(text)
      model.encode("  ".join(corpus))
    cases: 44
  before and after training:
    steps: |
      model.merges
      model.encode(text)
      model.train(["cab", "cb", "cab"], 3)
      model.encode(text)
      SimpleBPE().merges
      model.train(corpus, num_merges)
      model.merges
      model.encode(text)
    cases: 24
examples:
  - args: {corpus: [low, low, lot], num_merges: 3}
    output: [[l, o], [lo, w], [low, </w>]]
    explanation: "`l o` occurs three times. Then `lo w` and `w </w>` tie with two each, and `lo w` is met first."
  - args: {corpus: [low, low, lot], num_merges: 3, text: "low slot"}
    steps: |
      model = SimpleBPE()
      model.train(corpus, num_merges)
      model.encode(text)
    output: [low</w>, s, lo, t, </w>]
  - args: {corpus: [aaa], num_merges: 10}
    output: [[a, a], [aa, a], [aaa, </w>]]
    explanation: After three merges the word is one symbol, and training stops.
regressions:
  # Overlaps decide the first merge.
  - args: {corpus: [bcbc, aaaa], num_merges: 1}
  # A merge joins whole symbols: `b c` does not occur in `ab c`.
  - args: {corpus: [ab, ab, ab, abd, bc, bcd, bce, abc], num_merges: 8, text: abc}
    steps: &both |
      model = SimpleBPE()
      model.train(corpus, num_merges)
      model.merges, model.encode(text)
  # The order of the merges decides, not the longest match.
  - args: {corpus: [bcx, bcy, bcz, abx, aby], num_merges: 2, text: abc}
    steps: *both
  # The four characters of `</w>` are not the end symbol.
  - args: {corpus: ["a</w>", "a</w>", a], num_merges: 2, text: "a</w> </w>"}
    steps: *both
  # Text is taken as it is: with a combining accent, a ligature and a byte-order mark.
  - args: {corpus: ["e\u0301e\u0301", "é", "\ufb01", "\ufeffa"], num_merges: 4, text: "\ufeffa e\u0301 é \ufb01"}
    steps: *both
  # Characters that other tokenizers keep for the end of a word.
  - steps: |
      model = SimpleBPE()
      model.train(["\u2581a\u0120", "a\x00\ue000\uffff", "a#$@"], 5)
      model.merges, model.encode("\u2581a\x00 #$@\u0120\ue000\uffff")
hints:
  - Keep each word as a list of symbols, not a string. One helper that merges a pair in such a list serves both methods.
  - A `Counter` remembers the order in which it met its keys, and `max` returns the first of equals.
  - To merge, walk with an index. On a match, emit the joined symbol and advance by two; otherwise emit one and advance by one.

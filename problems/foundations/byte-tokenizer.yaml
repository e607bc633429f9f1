version: 1
title: A byte-level tokenizer
difficulty: medium
tags: [tokenization, bytes, python]
order: 3120
statement: |
  A tokenizer that starts from bytes never meets an unknown character. Tokens 0 to 255 are the single
  bytes. `merges` is a list of pairs of tokens, and the pair at index $i$ makes token $256 + i$.

  To *apply* a merge, go through the tokens from left to right, and replace each occurrence of its
  pair. Three equal tokens hold only one occurrence, the first two.

  - `encode` takes the text's UTF-8 bytes, and applies each merge in the list's order.
  - `decode` joins the tokens' bytes, and reads them as UTF-8 with `errors="replace"`.
  - `vocab` is an attribute: a dict from every token to its `bytes`.

  `learn_merges` starts from the text's bytes. It takes the commonest pair of neighbours, applies it,
  and repeats until it has `count` merges or only one token is left. Every position counts, so three
  equal tokens count twice. Of equally common pairs, the smallest tuple wins.
signature:
  - ByteTokenizer(merges)
  - learn_merges(text, count)
kind: class
methods: [encode(text), decode(ids)]
arrays: none
arguments:
  merges: {type: custom, strategy: strategies.py:merges, about: "A list of tuples. Each holds two earlier tokens, and none is repeated."}
  text: {type: string, alphabet: "aab é€", length: [0, 40]}
  count: {type: integer, min: 0, max: 30, spread: even}
  ids: {type: list, of: {type: integer, min: 0, max: 255 + len(merges), spread: even}, length: [0, 12]}
returns: A list of ints, a str, and a list of tuples of two ints.
setup: tokenizer = ByteTokenizer(merges)
steps: tokenizer.encode(text)
groups:
  vocabulary: {steps: tokenizer.vocab, cases: 12, weight: 0.5}
  encoding:
  decoding:
    steps: tokenizer.decode(list(text.encode()) + list(range(256, 256 + len(merges))))
  broken characters: {steps: tokenizer.decode(ids), cases: 24, weight: 0.5}
  learning: {setup: "", steps: learn_merges(...)}
  unusual characters:
    with: {text: {alphabet: "\ufeffe\u0301\ufb01\ufffd😀A", length: [1, 12]}}
    steps: |
      tokenizer.encode(text)
      tokenizer.decode(list(text.encode()))
      learn_merges(...)
    cases: 24
    weight: 0.5
edges:
  empty text: text == ""
examples:
  - args: {text: aaab}
    steps: ByteTokenizer([(97, 97), (97, 98)]).encode(text)
    output: [256, 257]
    explanation: "`a` is byte 97. The first merge takes the first two, which leaves one for the second."
  - steps: ByteTokenizer([(195, 169)]).decode([256, 195, 33])
    output: "é�!"
    explanation: Token 256 is the two bytes of `é`. Byte 195 alone is no character.
  - args: {text: abab, count: 5}
    steps: learn_merges(text, count)
    output: [[97, 98], [256, 256]]
    explanation: After two merges, one token is left.
regressions:
  # The whole text is in the vocabulary, but the merges in their order do not reach it.
  - steps: ByteTokenizer([(97, 98), (98, 99), (97, 257)]).encode("abc")
  # Pairs that `256 * a + b` would take for each other.
  - steps: ByteTokenizer([(120, 121), (97, 256)]).encode("b\x00")
hints:
  - Write one helper that applies a merge to a list of tokens. Both `encode` and `learn_merges` need it.
  - Build `vocab` in the list's order, since a merge may join tokens that earlier ones made.
  - One character's bytes may lie in several tokens, so join all the bytes before you decode any.

version: 1
title: Convert weights between RoPE layouts
difficulty: medium
tags: [rope, layout, checkpoints, reshaping]
order: 340
requires: [rope-interleaved, rope-split-half]
statement: |
  A model trained with *interleaved* pairs, channels $(2i, 2i + 1)$, is to run in a library that
  rotates *split-half* pairs, channels $(i, D/2 + i)$. It needs no retraining. A dot product does
  not change when the channels of both vectors are reordered alike, so it is enough to reorder the
  outputs of the query and key projections, once.

  `weight` is such a projection's matrix, or its bias. As in `nn.Linear`, each *row* makes one
  output channel: head 0 owns the first D rows, head 1 the next D, and so on. Within each head, for
  $i = 0, \dots, D/2 - 1$,

  - old row $2i$ becomes row $i$;
  - old row $2i + 1$ becomes row $D/2 + i$.

  No row leaves its head, and the columns stay as they are. Values are only moved, so the result
  must be exact.
signature: interleaved_to_split_half(weight, num_heads)
sizes:
  D: {min: 2, max: 512, multiple_of: 2, about: The width of one head.}
  in_features: {min: 1, max: 512}
arguments:
  weight: {type: array, shape: [[num_heads * D, in_features], [num_heads * D]], scale: [1, 0.02]}
  num_heads: {type: integer, min: 1, max: 32}
constraints: [weight.size <= 4096]
returns: A float32 tensor with the shape of `weight`.
tolerance: exact
groups:
  several heads: {with: {num_heads: {min: 2}}, weight: 2}
  one head: {with: {num_heads: 1}}
edges:
  bias: weight.ndim == 1
  a matrix of one column: weight.shape[1:] == (1,)
examples:
  - args: {weight: [0, 1, 2, 3, 4, 5], num_heads: 1}
    output: [0, 2, 4, 1, 3, 5]
    explanation: The pairs were $(0, 1)$, $(2, 3)$ and $(4, 5)$. Their first members now fill the first half, and their second members the second.
  - args: {weight: [0, 1, 2, 3, 4, 5, 6, 7], num_heads: 2}
    output: [0, 2, 1, 3, 4, 6, 5, 7]
    explanation: Each head of four rows is reordered by itself. At D = 4 the conversion happens to be its own inverse; from D = 6 it is not.
  - args: {weight: [[1, 2], [3, 4], [5, 6], [7, 8]], num_heads: 1}
    output: [[1, 2], [5, 6], [3, 4], [7, 8]]
hints:
  - A row's number says three things, namely its head, its pair, and which member of the pair it is.
  - The old rows run in the order (head, pair, member). The new ones run in the order (head, member, pair).
  - A reshape never reorders anything, but it can give each of the three an axis of its own, and axes can be reordered. Test at D = 6 or more, where the conversion is not its own inverse.
pictures:
  - kind: heatmap
    code: interleaved_to_split_half(torch.eye(16), 2)
    x: old row
    y: new row
    caption: Two heads of eight rows. In each, the even rows move to the front and the odd rows to the back.

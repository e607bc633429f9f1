version: 1
title: 1-D sin-cos table
difficulty: easy
tags: [transformer, sinusoidal, tables]
order: 110
requires: [frequency-ladder]
statement: |
  Attention cannot tell one order of its tokens from another, so the Transformer adds a fixed
  vector to each token that says where it stands. Build the table of those vectors. At position
  $p = 0, 1, \dots$, column $c$ of $D$ = `embed_dim` has the angle

  $$\theta_{p,c} = p / 10000^{2 \lfloor c/2 \rfloor / D}$$

  and holds $\sin \theta_{p,c}$ if $c$ is even, or $\cos \theta_{p,c}$ if $c$ is odd.

  This is the timestep embedding's ladder in another layout: sines and cosines are *interleaved*,
  sine first, and columns $2i$ and $2i + 1$ share a frequency. An odd width, 1 included, is not
  padded. It ends on a sine with no partner, and $D$ in the exponent stays odd.

  A class token has no position. With `cls_token`, put one more row, of zeros, first. The other
  rows are unchanged, and still start at position 0.

  Raise `ValueError` if `embed_dim` ≤ 0 or `length` ≤ 0.
signature: get_1d_sincos_pos_embed(embed_dim, length, cls_token=False)
arguments:
  embed_dim: {type: integer, min: 1, max: 512, about: "The width, odd or even."}
  length: {type: integer, min: 1, max: 2048, about: "The number of positions, not counting the class token."}
  cls_token: {type: boolean}
constraints: [embed_dim * length <= 16384]
returns: A new float32 tensor of shape (length, embed_dim), or (1 + length, embed_dim) with `cls_token`. The caller may change it in place.
groups:
  even width: {with: {cls_token: false}, cases: 90}
  class token: {with: {cls_token: true}}
  long tables: {with: {embed_dim: {min: 4, multiple_of: 2}, length: {min: 1100}, cls_token: false}, cases: 4}
  bad width: {with: {embed_dim: {min: -3, max: 0}}, raises: ValueError, cases: 16, weight: 0.5}
  bad length: {with: {length: {type: choice, values: [0, -1, 0, -4]}}, raises: ValueError, cases: 30, weight: 0.5}
edges:
  odd width: embed_dim % 2 == 1
cases: 220
examples:
  - args: {embed_dim: 4, length: 3}
    output: [[0.0, 1.0, 0.0, 1.0], [0.841471, 0.540302, 0.01, 0.99995], [0.909297, -0.416147, 0.019999, 0.9998]]
    explanation: |
      Columns 0 and 1 divide the position by 1, and columns 2 and 3 by $10000^{2/4} = 100$. So the
      last row is $(\sin 2, \cos 2, \sin 0.02, \cos 0.02)$.
  - args: {embed_dim: 3, length: 2}
    output: [[0.0, 1.0, 0.0], [0.841471, 0.540302, 0.002154]]
    explanation: The last column is the sine of $p / 10000^{2/3}$.
  - args: {embed_dim: 2, length: 2, cls_token: true}
    output: [[0.0, 0.0], [0.0, 1.0], [0.841471, 0.540302]]
  - args: {embed_dim: 4, length: 0, cls_token: true}
    raises: ValueError
regressions:
  # A cache must hand out copies.
  - steps: |
      _ = [get_1d_sincos_pos_embed(4, 5).zero_() for _ in range(2)]
      get_1d_sincos_pos_embed(4, 5)
      _ = [get_1d_sincos_pos_embed(4, 3).zero_() for _ in range(2)]
      get_1d_sincos_pos_embed(4, 3)
  - args: {embed_dim: -4, length: -3}
    raises: ValueError
hints:
  - Work out one frequency for each column, not for each pair. Then an odd width needs no special case.
  - A column of positions times the row of frequencies is every angle. Check that columns 0 and 1 have the same one, and columns 2 and 3 the next.
  - Check the arguments first, choose sine or cosine by the column's parity, and add the zero row last, so that it shifts no position.
pictures:
  - {kind: heatmap, code: "get_1d_sincos_pos_embed(64, 100)", x: channel, y: position, caption: "Sines and cosines alternate, so the slow columns on the right form stripes of 0 and 1."}

version: 1
title: 2-D sin-cos table
difficulty: medium
tags: [vision, sinusoidal, tables]
order: 120
requires: [sincos-1d]
statement: |
  A vision transformer cuts an image into an $H \times W$ grid of patches. Numbering them along one
  line would put a patch far from the one just below it, so the table gives half of its channels to
  the patch's row and half to its column.

  Patches are in row-major order: patch $k$ has `row = k // W` and `col = k % W`, both from 0. With
  $n = \text{embed\_dim}/4$ and the ladder

  $$\omega_i = 10000^{-i/n}, \qquad i = 0, \dots, n - 1,$$

  a patch's vector is four blocks of $n$ channels each:

  $$[\, \sin(\text{row} \cdot \omega), \; \cos(\text{row} \cdot \omega), \; \sin(\text{col} \cdot \omega), \; \cos(\text{col} \cdot \omega) \,].$$

  These are *blocks*, not the interleaved pairs of `sincos-1d`. The row comes first; some published
  code puts the column first, and a square grid's shape will not tell you which you have.

  `grid_size` is a tuple `(H, W)`, or an int for a square grid. With `cls_token`, put one more row,
  of zeros, first.

  Raise `ValueError` if `embed_dim` is not a positive multiple of 4, or if a side is ≤ 0.
signature: get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False)
sizes:
  H: {min: 1, max: 320}
  W: {min: 1, max: 320}
  side: {min: 1, max: 45}
arguments:
  embed_dim: {type: integer, min: 4, max: 512, multiple_of: 4}
  grid_size: {type: either, options: [{type: computed, value: "(H, W)"}, {type: computed, value: side}]}
  cls_token: {type: boolean}
constraints: [H * W <= 2048, "embed_dim * max(H * W, side * side) <= 12288"]
returns: A new float32 tensor of shape (H·W, embed_dim), or (1 + H·W, embed_dim) with `cls_token`. The caller may change it in place.
groups:
  square grid: {with: {cls_token: false}, cases: 90}
  class token: {with: {cls_token: true}}
  bad width:
    with: {embed_dim: {type: choice, values: [0, 2, 6, 7, 1, 10, 18, -4]}}
    raises: ValueError
    cases: 24
    weight: 0.5
  bad side:
    with:
      grid_size:
        type: either
        options:
          - {type: choice, values: [0, -2]}
          - {type: computed, value: "(0, W)"}
          - {type: computed, value: "(H, 0)"}
          - {type: computed, value: "(H, -W)"}
          - {type: computed, value: "(-H, W)"}
          - {type: computed, value: "(-H, -W)"}
    raises: ValueError
    cases: 48
    weight: 0.5
edges:
  rectangular grid: grid_size * 0 == ()  # a tuple, not an int
cases: 220
examples:
  - args: {embed_dim: 4, grid_size: [2, 3]}
    output: [[0.0, 1.0, 0.0, 1.0], [0.0, 1.0, 0.841471, 0.540302], [0.0, 1.0, 0.909297, -0.416147], [0.841471, 0.540302, 0.0, 1.0], [0.841471, 0.540302, 0.841471, 0.540302], [0.841471, 0.540302, 0.909297, -0.416147]]
    explanation: |
      The only rung is 1, so a patch is (sin row, cos row, sin col, cos col). The first three
      patches share row 0, while the column counts 0, 1, 2.
  - args: {embed_dim: 8, grid_size: [1, 2]}
    output: [[0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0], [0.0, 0.0, 1.0, 1.0, 0.841471, 0.01, 0.540302, 0.99995]]
    explanation: The ladder is $(1, 0.01)$, so each block has two channels.
  - args: {embed_dim: 4, grid_size: 2, cls_token: true}
    output: [[0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 1.0], [0.0, 1.0, 0.841471, 0.540302], [0.841471, 0.540302, 0.0, 1.0], [0.841471, 0.540302, 0.841471, 0.540302]]
  - args: {embed_dim: 6, grid_size: 2}
    raises: ValueError
regressions:
  # Widths whose reciprocals fall short once rounded, to float32 and to float64.
  - steps: get_2d_sincos_pos_embed(4, 41)[:200]
  - args: {embed_dim: 4, grid_size: [3, 49]}
  # A cache must hand out copies.
  - steps: |
      _ = [get_2d_sincos_pos_embed(4, 2).zero_() for _ in range(2)]
      get_2d_sincos_pos_embed(4, 2)
hints:
  - First list every patch's row and column, as two vectors of H·W numbers. Which of them changes faster?
  - The column changes faster, and starts again every W patches. If you use `torch.meshgrid`, mind its `indexing`, and test on a grid that is not square.
  - Each coordinate gets half of the channels, and each rung fills two of them. So the ladder is that of a table half as wide, and the same one serves both.
pictures:
  - {kind: heatmap, code: "get_2d_sincos_pos_embed(64, (6, 10))", x: channel, y: patch, caption: "On a 6 × 10 grid, the left half changes once in ten patches, and the right half repeats every ten."}
equivalent:
  "embed_dim <= 0 -> embed_dim <= 1": A width of 1 is no multiple of 4, so it raises anyway.
  "embed_dim // 4 -> embed_dim / 4": The width is a multiple of 4.

version: 1
title: One entry for both tables
difficulty: medium
tags: [vision, sinusoidal, tables, interfaces]
order: 130
requires: [sincos-1d, sincos-2d]
statement: |
  A model that serves both sequences and images picks its position table from a configuration.
  Such a file keeps stale values for the mode that is not in use, so **`mode` alone decides**, and
  the other mode's argument is neither read nor checked. It may hold anything.

  **Mode `"1d"`** is `sincos-1d` of length `num_patches`, and ignores `grid_size`. At position
  $p = 0, 1, \dots$, column $c$ holds the sine ($c$ even) or cosine ($c$ odd) of

  $$p / 10000^{2 \lfloor c/2 \rfloor / \text{embed\_dim}}.$$

  An odd width ends on a sine. Raise `ValueError` if `embed_dim` ≤ 0 or `num_patches` ≤ 0.

  **Mode `"2d"`** is `sincos-2d`, and ignores `num_patches`. `grid_size` is `(H, W)`, or an int for
  a square. Patches are in row-major order, with rows and columns counted from 0. With
  $n = \text{embed\_dim}/4$ and $\omega_i = 10000^{-i/n}$ for $i = 0, \dots, n - 1$, a patch has four
  blocks, not interleaved:

  $$[\, \sin(\text{row} \cdot \omega), \; \cos(\text{row} \cdot \omega), \; \sin(\text{col} \cdot \omega), \; \cos(\text{col} \cdot \omega) \,].$$

  Raise `ValueError` if `grid_size` is None, if a side is ≤ 0, or if `embed_dim` is not a positive
  multiple of 4. Do not guess a grid from `num_patches`: 36 patches may be 6 × 6 or 4 × 9.

  In both modes, `cls_token` puts one more row, of zeros, first. No other mode occurs.
signature: get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False)
sizes:
  H: {min: 1, max: 64}
  W: {min: 1, max: 64}
  side: {min: 1, max: 32}
arguments:
  embed_dim: {type: integer, min: 1, max: 512, about: 'A multiple of 4 in mode "2d".'}
  num_patches: {type: integer, min: 1, max: 2048, about: 'Anything at all in mode "2d".'}
  mode: {type: choice, values: [1d, 2d]}
  grid_size:
    type: either
    options: [{type: computed, value: "(H, W)"}, {type: computed, value: side}]
    optional: true
    about: Anything at all in mode "1d".
  cls_token: {type: boolean}
returns: A new float32 tensor with `embed_dim` columns and a row for each position or patch, after the class token's if there is one. The caller may change it in place.
groups:
  sequences: {with: {grid_size: null}, when: mode == '1d' and embed_dim * num_patches <= 12288}
  defaults: {steps: "get_sincos_pos_embed(embed_dim, num_patches)", when: embed_dim * num_patches <= 4096, cases: 10, weight: 0.5}
  grids:
    with:
      mode: 2d
      embed_dim: {min: 4, multiple_of: 4}
      grid_size: {optional: false}
      num_patches: {type: computed, value: "side * side if grid_size == side else H * W"}
    when: embed_dim * num_patches <= 8192 and num_patches <= 2048
  grid_size ignored:
    with:
      mode: 1d
      num_patches: {max: 64}
      grid_size: {type: either, options: [{type: choice, values: [2, 0, -1, auto, [14, 14], {rows: 2}]}, {type: computed, value: "(H, W)"}, {type: computed, value: "(0, W)"}]}
    cases: 30
  num_patches ignored:
    with:
      mode: 2d
      embed_dim: {min: 4, max: 32, multiple_of: 4}
      grid_size: {optional: false}
      num_patches: {type: choice, values: [0, 1, 7, 100, -1, auto, null, [4]]}
    when: max(H, W, side) <= 6
    cases: 30
  no grid: {with: {mode: 2d, embed_dim: {min: 4, multiple_of: 4}, num_patches: {type: choice, values: [4, 1, 6, 16]}, grid_size: null}, raises: ValueError, cases: 8, weight: 0.5}
  bad sequence:
    with: {mode: 1d, embed_dim: {type: choice, values: [0, 4, 3, -2]}, num_patches: {type: choice, values: [0, 4, 3, -1]}}
    when: min(embed_dim, num_patches) <= 0 and max(embed_dim, num_patches) > 0
    raises: ValueError
    cases: 30
    weight: 0.25
  bad grid width:
    with: {mode: 2d, embed_dim: {type: choice, values: [0, 2, 6, 7, 10, -4]}, grid_size: {optional: false}}
    raises: ValueError
    cases: 16
    weight: 0.25
  bad grid side:
    with:
      mode: 2d
      embed_dim: {min: 4, multiple_of: 4}
      grid_size: {type: either, options: [{type: choice, values: [0, -2]}, {type: computed, value: "(0, W)"}, {type: computed, value: "(H, 0)"}, {type: computed, value: "(-H, -W)"}]}
    raises: ValueError
    cases: 30
    weight: 0.25
edges:
  odd width: embed_dim % 2 == 1
  rectangular grid: mode == '2d' and grid_size * 0 == ()  # a tuple, not an int
cases: 230
examples:
  - args: {embed_dim: 3, num_patches: 2}
    output: [[0.0, 1.0, 0.0], [0.841471, 0.540302, 0.002154]]
  - args: {embed_dim: 4, num_patches: 99, mode: 2d, grid_size: [1, 2], cls_token: true}
    output: [[0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 1.0], [0.0, 1.0, 0.841471, 0.540302]]
    explanation: The grid has two patches, whatever `num_patches` says. The class token's zeros come before them.
  - args: {embed_dim: 2, num_patches: 3, mode: 1d, grid_size: 5}
    output: [[0.0, 1.0], [0.841471, 0.540302], [0.909297, -0.416147]]
    explanation: A `grid_size` does not switch the mode.
  - args: {embed_dim: 4, num_patches: 4, mode: 2d}
    raises: ValueError
regressions:
  # A count that looks as if it included a class token.
  - args: {embed_dim: 4, num_patches: 7, mode: 2d, grid_size: [2, 3]}
  # A cache must hand out copies.
  - steps: |
      _ = [get_sincos_pos_embed(4, 3).zero_() for _ in range(2)]
      get_sincos_pos_embed(4, 3)
  # The largest grid, and widths whose reciprocals fall short once rounded.
  - args: {embed_dim: 4, num_patches: 2048, mode: 2d, grid_size: [64, 64]}
    steps: get_sincos_pos_embed(...)[-70:]
  - args: {embed_dim: 4, num_patches: 82, mode: 2d, grid_size: [2, 41]}
  - args: {embed_dim: 4, num_patches: 98, mode: 2d, grid_size: [2, 49]}
hints:
  - Copy your two tables into this file as helpers. What is left is to choose between them.
  - Leave each check to the table that needs it. A check at the top would reject an odd width in "1d", or a stale `num_patches` in "2d".
  - A missing grid is an error only in the mode that needs one. If your helpers add the class token's row themselves, do not add it again.
equivalent:
  "embed_dim <= 0 -> embed_dim <= 1 (2)": A width of 1 is no multiple of 4, so it raises anyway.
  "embed_dim // 4 -> embed_dim / 4": The width is a multiple of 4.

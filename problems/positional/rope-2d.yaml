version: 1
title: RoPE on a grid
difficulty: hard
tags: [rope, vision, module, caching]
order: 360
requires: [rope-interleaved, sincos-2d]
statement: |
  An image patch has two coordinates. Number the patches along one line, and the patch below looks
  a whole row away. So 2-D RoPE gives half of a head's pairs to the row and half to the column,
  and a score then depends on two patches only through their offset in each direction.

  With $n = \text{head\_dim}/4$, both halves use the same ladder, in radians a step:

  $$\omega_i = \text{base}^{-i/n}, \qquad i = 0, \dots, n - 1.$$

  Tokens come in row-major order and count from 0, so token `row * grid_w + col` lies at (row, col).
  Pair $j$ is channels $2j$ and $2j + 1$. The first $n$ pairs turn by $\text{row} \cdot \omega_i$,
  and the last $n$ by $\text{col} \cdot \omega_i$. Turning $(a, b)$ by $\theta$ gives

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta).$$

  Write an `nn.Module`. Its constructor gets keywords, and raises `ValueError` unless `head_dim` is
  a positive multiple of 4.

  - `get_freqs` returns the tuple `(cos, sin)`, in `dtype` and on `device`. Each has the shape
    (grid_h · grid_w, head_dim), and holds each pair's value twice in a row. A float64 table need
    only be as accurate as a float32 one.
  - `forward` returns the tuple of the rotated `q` and `k`, and is differentiable in both.

  One instance sees several grids, such as 2 × 3 and then 3 × 2. `max_grid_size` is only a hint for
  a cache, if you keep one: grids with longer sides must work too.
signature: RotaryPositionEmbedding2D(head_dim, max_grid_size=32, base=10000.0)
kind: module
methods: ["forward(q, k, grid_h, grid_w)", "get_freqs(grid_h, grid_w, device, dtype=torch.float32)"]
sizes:
  B: {min: 1, max: 3}
  heads: {min: 1, max: 4}
arguments:
  head_dim: {type: integer, min: 4, max: 512, multiple_of: 4}
  max_grid_size: {type: integer, min: 1, max: 64}
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000]}
  q: {type: array, shape: [B, heads, grid_h * grid_w, head_dim]}
  k: {type: array, shape: [B, heads, grid_h * grid_w, head_dim]}
  grid_h: {type: integer, min: 1, max: 40, about: The number of rows.}
  grid_w: {type: integer, min: 1, max: 40, about: The number of columns.}
  dtype: {type: python, code: [torch.float32, torch.float64]}
constraints: [B * heads * grid_h * grid_w * head_dim <= 2048]
returns: From `forward`, a tuple of two float32 tensors with the shapes of `q` and `k`.
setup: model = RotaryPositionEmbedding2D(...)
steps: model(q, k, grid_h, grid_w)
groups:
  rotation:
    with: {B: {max: 2}, heads: {max: 3}, grid_h: {max: 4}, grid_w: {max: 5}}
    weight: 2
  tables:
    with: {B: 1, heads: 1}
    steps: model.get_freqs(grid_h, grid_w, device)
  table dtypes:
    with: {B: 1, heads: 1, grid_h: {max: 3}, grid_w: {max: 4}, head_dim: {max: 16}}
    steps: |
      model.get_freqs(grid_h, grid_w, device, dtype)
      model.get_freqs(grid_h, grid_w, device)
      model.get_freqs(grid_h, grid_w, device, torch.float64)
      model(q, k, grid_h, grid_w)
    cases: 12
    weight: 0.5
  several grids:
    with: {B: {max: 2}, heads: {max: 2}, grid_h: {max: 3}, grid_w: {max: 4}, head_dim: {max: 12}}
    steps: |
      model(q[:1, :, :grid_w], k[:1, :, :grid_w], 1, grid_w)
      model(q, k, grid_h, grid_w)
      model(q, k, grid_w, grid_h)
      model(q[:, :1, :grid_h], k[:, :1, :grid_h], grid_h, 1)
    cases: 20
  long sides:
    with: {B: 1, heads: 1, grid_h: {min: 33}, grid_w: {max: 2}, head_dim: {max: 8}, max_grid_size: {type: choice, values: [64, 32, 4]}}
    steps: |
      model(q, k, grid_h, grid_w)
      model(q, k, grid_w, grid_h)
    cases: 6
    weight: 0.5
  gradients:
    with: {B: {max: 3}, grid_h: {max: 3}, grid_w: {max: 4}, head_dim: {max: 12}}
    gradients: [q, k]
    cases: 16
  bad head_dim:
    with: {head_dim: {min: -4, max: 18, multiple_of: 1, spread: even}}
    when: head_dim <= 0 or head_dim % 4 != 0
    setup: ""
    steps: RotaryPositionEmbedding2D(...)
    raises: ValueError
    cases: 16
    weight: 0.5
edges:
  beyond max_grid_size: max(grid_h, grid_w) > max_grid_size
  non-contiguous input: strided
examples:
  - args: {head_dim: 4, q: [[[[1, 0, 1, 0], [1, 0, 1, 0]]]], k: [[[[0, 1, 0, 1], [0, 1, 0, 1]]]], grid_h: 1, grid_w: 2}
    output: [[[[[1, 0, 1, 0], [1, 0, 0.540302, 0.841471]]]], [[[[0, 1, 0, 1], [0, 1, -0.841471, 0.540302]]]]]
    explanation: The ladder is the single rung 1. The second token lies at row 0, column 1, so its first pair stays and its second turns by one radian.
  - args: {head_dim: 8, base: 100}
    steps: |
      model = RotaryPositionEmbedding2D(...)
      cos, sin = model.get_freqs(2, 3, device)
      sin[5]
    output: [0.841471, 0.841471, 0.099833, 0.099833, 0.909297, 0.909297, 0.198669, 0.198669]
    explanation: The ladder is $(1, 0.1)$. Token 5 lies at row 1, column 2, so its four pairs have the angles 1, 0.1, 2 and 0.2.
  - args: {head_dim: 4, max_grid_size: 2, grid_h: 3, grid_w: 1}
    steps: |
      model = RotaryPositionEmbedding2D(...)
      cos, sin = model.get_freqs(grid_h, grid_w, device)
      cos
    output: [[1, 1, 1, 1], [0.540302, 0.540302, 1, 1], [-0.416147, -0.416147, 1, 1]]
  - args: {head_dim: 6}
    steps: RotaryPositionEmbedding2D(...)
    raises: ValueError
regressions:
  - {args: {head_dim: 0}, steps: RotaryPositionEmbedding2D(...), raises: ValueError}
  - args: {head_dim: 8}
    steps: |
      model = RotaryPositionEmbedding2D(...)
      model.get_freqs(2, 3, device)
      model.get_freqs(3, 2, device)
  - {args: {head_dim: 4, grid_h: 33, grid_w: 1, max_grid_size: 32}, steps: "RotaryPositionEmbedding2D(...).get_freqs(grid_w, grid_h, device)"}
hints:
  - Write `get_freqs` first. `forward` then only applies its tables to `q` and to `k`.
  - Token `t` lies in row `t // grid_w` and column `t % grid_w`. Each of those times the ladder is an (H·W, n) block of angles.
  - The tables hold the rows' block of angles, then the columns', with each angle repeated in place and not tiled. If you cache them, the key needs both sides, the device and the dtype.
pictures:
  - kind: heatmap
    code: RotaryPositionEmbedding2D(32, base=100).get_freqs(6, 8, "cpu")[1]
    x: channel
    y: token
    caption: The sines of a 6 × 8 grid. The left half changes once a row; the right half repeats in every row.
equivalent:
  '...dim, max_grid_size=32, base=10000.0 -> ...dim, max_grid_size=33, base=10000.0': It is only a hint.
  'max_grid_size -> a constant': It is only a hint.
  'head_dim <= 0 -> head_dim <= 1': 1 is no multiple of 4, so it raises either way.
  'head_dim // 4 -> head_dim / 4': The division is exact.

version: 1
title: Sinusoidal encoding of a feature map
difficulty: medium
tags: [sinusoidal, module, vision]
order: 220
requires: [sincos-2d, sinusoidal-module-1d]
statement: |
  A detection transformer reads a convolutional feature map whose size changes with the image, so
  its positional encoding is built on every call. Write that `nn.Module`. `forward` gets `x` of
  shape (B, C, H, W), of which only the shape counts, and returns the encoding, not `x` plus it:
  (B, D, H, W), where D is `embedding_dimension`. One instance is called with several shapes.

  **The coordinates** count from 1: rows 1 … H and columns 1 … W. With `normalize` they become

  $$\frac{\text{row}}{H + 10^{-6}} \cdot \text{scale}, \qquad \frac{\text{col}}{W + 10^{-6}} \cdot \text{scale},$$

  so a place in the image keeps its encoding at any resolution. A `scale` of None means $2\pi$.
  Without `normalize`, `scale` is ignored.

  **The channels.** Both axes use the same ladder of $n = D/4$ rungs, in radians for each unit of
  the coordinate:

  $$\omega_i = \text{temperature}^{-i/n}, \qquad i = 0, \dots, n - 1.$$

  A coordinate $p$ is encoded as $\sin p\omega_0, \cos p\omega_0, \sin p\omega_1, \cos p\omega_1, \dots$
  The first D/2 channels encode the row, and the rest the column.

  **The MLP.** A list `mlp_hidden_dimensions` of $h_1, \dots, h_k$ adds `nn.Linear` layers with
  biases, $D \to h_1 \to \dots \to h_k$, over the channel axis, so the result has $h_k$ channels.
  `mlp_activation` is a class; it goes between the layers, with none after the last. None or an
  empty list adds nothing. A 1 × 1 `nn.Conv2d` may stand for a Linear. Name the layers as you like,
  but register them in order: the grader finds them so, and gives them its own weights.

  The constructor gets keywords. It raises `ValueError` if D is not a multiple of 4, or if
  `temperature` ≤ 0.
signature: >-
  SinusoidalPositionalEncoding2D(embedding_dimension, temperature=10000.0, normalize=False,
  scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU)
kind: module
methods: ["forward(x)"]
sizes:
  B: {min: 1, max: 3}
  C: {min: 1, max: 4}
  H: {min: 1, max: 64}
  W: {min: 1, max: 64}
arguments:
  embedding_dimension: {type: integer, min: 4, max: 512, multiple_of: 4}
  temperature: {type: number, min: 2, max: 1e6, typical: [20, 10000]}
  normalize: {type: boolean}
  scale: {type: number, min: 0.1, max: 100, typical: [1], optional: true}
  mlp_hidden_dimensions: {type: list, of: {type: integer, min: 1, max: 12}, length: [0, 3], optional: true}
  mlp_activation: {type: python, code: [nn.SiLU, nn.ReLU, nn.GELU]}
  x: {type: array, shape: [B, C, H, W]}
constraints: [B * embedding_dimension * H * W <= 4096]
returns: A float32 tensor of shape (B, D, H, W). With an MLP, its last width replaces D. The caller only reads it, so it may be a view of a table.
setup: model = SinusoidalPositionalEncoding2D(...)
steps: model(x)
groups:
  plain coordinates: {when: not normalize and scale is None and mlp_hidden_dimensions is None, weight: 2}
  normalized: {with: {normalize: true}, when: mlp_hidden_dimensions is None, weight: 2}
  unused scale:
    with: {normalize: false, scale: {optional: false}, embedding_dimension: {max: 12}, H: {max: 4}, W: {max: 5}}
    when: mlp_hidden_dimensions is None
    cases: 12
    weight: 0.5
  several shapes:
    with: {embedding_dimension: {max: 12}, H: {max: 4}, W: {max: 5}}
    when: mlp_hidden_dimensions is None
    steps: |
      model(x[:1])
      model(x)
      model(x.transpose(2, 3))
      model(x[:, :, :1])
    cases: 24
  MLP:
    with: {embedding_dimension: {max: 16}, H: {max: 4}, W: {max: 5}, mlp_hidden_dimensions: {optional: false}}
    setup: |
      model = SinusoidalPositionalEncoding2D(...)
      layers = [each for each in model.modules() if isinstance(each, (nn.Linear, nn.Conv2d))]
      load_weights([(each.weight.flatten(1), each.bias) for each in layers], seed=seed)
    cases: 36
  bad arguments:
    with:
      embedding_dimension: {min: 1, max: 12, multiple_of: 1, spread: even}
      temperature: {type: choice, values: [10000, 0, -2.5]}
    # Exactly one thing is wrong, so that no check hides the lack of the other.
    when: (embedding_dimension % 4 != 0) != (temperature <= 0)
    setup: ""
    steps: &construct SinusoidalPositionalEncoding2D(...)
    raises: ValueError
    cases: 20
    weight: 0.5
examples:
  - args: {embedding_dimension: 4, x: [[[[0, 0]]]]}
    output: [[[[0.841471, 0.841471]], [[0.540302, 0.540302]], [[0.841471, 0.909297]], [[0.540302, -0.416147]]]]
    explanation: The ladder is the single rung 1. Both pixels lie in row 1, so channels 0 and 1 hold $\sin 1$ and $\cos 1$. Channels 2 and 3 encode the columns 1 and 2.
  - args: {embedding_dimension: 4, normalize: true, x: [[[[0], [0], [0], [0]]]]}
    steps: |
      model = SinusoidalPositionalEncoding2D(...)
      model(x)[0, :2, :, 0]
    output: [[1, 0, -1, 0], [0, -1, 0, 1]]
    explanation: The four rows become a quarter, a half, three quarters and the whole of a turn. These are their sines and cosines.
  - args: {embedding_dimension: 8, temperature: 100, x: [[[[0, 0, 0], [0, 0, 0]]]]}
    steps: |
      model = SinusoidalPositionalEncoding2D(...)
      model(x)[0, :, 1, 2]
    output: [0.909297, -0.416147, 0.198669, 0.980067, 0.14112, -0.989992, 0.29552, 0.955336]
    explanation: The ladder is $(1, 0.1)$, and the last pixel lies in row 2, column 3.
regressions:
  - {args: {embedding_dimension: 6}, steps: *construct, raises: ValueError}
  - {args: {embedding_dimension: 4, temperature: 0}, steps: *construct, raises: ValueError}
hints:
  - The row's channels do not depend on the column, nor the column's on the row. Encode each axis by itself.
  - One helper can turn a size into its (size, D/2) table, with sines and cosines interleaved.
  - Broadcast both tables over the grid and join them. A Linear wants the channels last and the result wants them second, and only a permutation moves an axis; a reshape scrambles it.
pictures:
  - kind: heatmap
    code: SinusoidalPositionalEncoding2D(8, 16, normalize=True)(torch.zeros(1, 1, 16, 16))[0].unflatten(0, (2, 4)).permute(0, 2, 1, 3).reshape(32, 64)
    caption: The eight channels of a normalized 16 × 16 map, as tiles. Four change only with the row, and four only with the column.
equivalent:
  'temperature <= 0 -> temperature <= 1': No accepted temperature lies between 0 and 2.
  'embedding_dimension // 4 -> embedding_dimension / 4': The division is exact.
  'size + 1e-06 -> size - 1e-06': &tiny The guard is as small as float32 rounding, and no size is 0.
  'size + 1e-06 -> size': *tiny
  'size + 1e-06 -> size + 1e-05': *tiny

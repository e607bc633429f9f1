version: 1
title: Int8 quantisation
difficulty: medium
tags: [layer, inference, buffers]
order: 540
requires: [linear]
statement: |
  A trained weight rarely needs 32 bits. Stored as 8-bit integers it takes a quarter of the
  memory, and one float for each row says what a step of 1 is worth. For row $i$ of `weight`,

  $$s_i = \frac{\max_j |w_{ij}|}{127}, \qquad q_{ij} = \text{round}\left(\frac{w_{ij}}{s_i + 10^{-10}}\right).$$

  Round to the nearest integer; no input lies near a tie. Every $q_{ij}$ then fits int8's range of
  −128 to 127. The $10^{-10}$ saves a row of zeros from 0/0. All other rows peak above 0.01.

  Write an `nn.Module` that quantises `weight` once, in its constructor, and registers two
  *buffers*: tensors that are saved and moved with a module, but not trained.

  | buffer | holds | dtype | shape |
  |---|---|---|---|
  | `scale` | $s$ | float32 | (O, 1) |
  | `weight_int8` | $q$, exactly | int8 | (O, D) |

  `forward(x)` is a linear layer on the last axis of `x`, with the weight restored from those
  buffers: $y = x W^T + b$, where $W_{ij} = q_{ij} s_i$. The bias $b$ may be None. It
  is not quantised, and you may store it as you like.

  The result must be differentiable in `x`.
signature: Int8Linear(weight, bias=None)
kind: module
methods: [forward(x)]
sizes:
  O: {min: 1, max: 24}
  D: {min: 1, max: 32}
arguments:
  weight: {type: array, shape: [O, D], scale: [1, 0.03, 100], about: Some cases add O rows of zeros to it and repeat `bias`.}
  bias: {type: array, shape: [O], optional: true}
  x: {type: array, shape: [..., D]}
constraints:
  - |-
    (abs(weight).max(1) > 0.0101) | (abs(weight).max(1) == 0)
    # Each row of `weight` is all zeros, or has an element larger than 0.01 in magnitude.
  - |-
    abs(127 * weight / (abs(weight).max(1, keepdims=True) + 1e-8) % 1 - 0.5) > 0.003
    # No weight lies halfway between two steps, so it does not matter how you round a tie.
returns: "`forward` gives a float32 tensor of shape (..., O)."
setup: model = Int8Linear(...)
steps: model(x)
groups:
  scales: {with: {weight: {scale: [1, 0.03, 1e15]}}, when: abs(weight).max(1) > 0, steps: model.scale}
  integers: {with: {weight: {scale: [1, 0.03, 1e15]}}, steps: model.weight_int8}
  outputs: {with: {x: {scale: [1, 1e-3, 1000]}}, weight: 2}
  gradients: {gradients: [x]}
  buffers:
    steps: |
      "scale" in dict(model.named_buffers())
      "weight_int8" in dict(model.named_buffers())
    weight: 0.5
    cases: 4
  rows of zeros:
    setup: |
      padded = torch.cat([weight, torch.zeros_like(weight)])
      model = Int8Linear(weight=padded, bias=None if bias is None else bias.repeat(2))
    steps: |
      model.scale
      model.weight_int8
      model(x)
    cases: 12
edges:
  no bias: bias is None
examples:
  - args: {weight: [[1.27, -0.5, 0.016], [10, 100, -254]], bias: [0, 1]}
    steps: |
      model = Int8Linear(...)
      model.scale, model.weight_int8
    output: [[[0.01], [2]], [[127, -50, 2], [5, 50, -127]]]
    explanation: Each row's largest magnitude becomes 127. The 0.016 is 1.6 steps, and rounds to 2.
  - args: {weight: [[1.27, -0.5, 0.016], [10, 100, -254]], bias: [0, 1], x: [0, 0, 100]}
    output: [2, -25399]
    explanation: The original weight would give 1.6 for the first output. The restored one holds 0.02, and gives 2.
  - args: {weight: [[0, 0], [3, -1]], bias: [0, 1]}
    steps: |
      model = Int8Linear(...)
      model.weight_int8
    output: [[0, 0], [127, -42]]
regressions:
  # Buffers that are loaded after the first call.
  - args: {weight: [[1, -0.6]], x: [1, 2]}
    steps: |
      model = Int8Linear(weight)
      model(x)
      _ = model.load_state_dict(Int8Linear(-5 * weight).state_dict())
      model(x)
hints:
  - The scale needs one number for each row. Keep the reduced axis, so that it broadcasts against `weight`.
  - "`.to(torch.int8)` cuts the fraction off, so round first."
  - A plain attribute is not a buffer; look up `register_buffer`. `forward` must rebuild a float weight from the two buffers, and cope without a bias.
equivalent:
  'scale + 1e-10 -> scale - 1e-10': The shift is too small to carry any weight across a tie.
  'scale + 1e-10 -> scale + 1e-09': The shift is too small to carry any weight across a tie.
  'scale + 1e-10 -> scale': A row of zeros becomes NaN, which common processors convert to the integer 0.

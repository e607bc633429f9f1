version: 1
title: Softmax
difficulty: easy
tags: [activation, numerical stability, broadcasting]
order: 420
statement: |
  Softmax turns scores, or *logits*, into probabilities: positive, and summing to 1. For each
  slice of `x` along the axis `dim`,

  $$\text{softmax}(x)_i = \frac{e^{x_i}}{\sum_j e^{x_j}}.$$

  `dim` may be any axis of `x`; negative values count from the end.

  Taken literally, the formula breaks in float32: $e^{89}$ is already infinite, and $e^{-104}$ is
  zero. Yours must be right for logits of any size, even when one slice lies near 1000 and the
  next near −1000. The way out is that adding one constant to a whole slice changes nothing.

  The result must be differentiable in `x`. The built-in `softmax` and `log_softmax` are
  forbidden, and so are the built-ins that would call them for you.
signature: my_softmax(x, dim=-1)
keywords: true
sizes:
  M: {min: 1, max: 12}
  N: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [[N], [M, N], [..., M, N]], scale: [1, 1e-3, 3], about: The logits.}
  dim: {type: integer, min: -x.ndim, max: x.ndim - 1, spread: even, about: The axis that sums to 1.}
returns: A float32 tensor of the shape of `x`.
forbids: [softmax, log_softmax, Softmax2d, safe_softmax, masked_softmax, scaled_dot_product_attention]
groups:
  last axis: {with: {dim: -1}}
  any axis: {with: {x: {shape: [..., M, N]}}}
  large logits: {with: {x: {scale: [1], offset: [1000, -1000, 100, -200]}}}
  slices far apart: {with: {x: {shape: [..., M, N], scale: [100, 1000, 1e15]}}}
  gradients: {with: {x: {scale: [1, 3], offset: [0, 100, -1000]}}, gradients: [x]}
examples:
  - args: {x: [1, 2, 3]}
    output: [0.090031, 0.244728, 0.665241]
    explanation: Each step of 1 in a logit multiplies its probability by $e$.
  - args: {x: [[0, 1, 5], [0, 3, 5]], dim: 0}
    output: [[0.5, 0.119203, 0.5], [0.5, 0.880797, 0.5]]
    explanation: With `dim=0`, each column sums to 1.
  - args: {x: [[1000, 1001], [-1000, -999]]}
    output: [[0.268941, 0.731059], [0.268941, 0.731059]]
    explanation: Only differences within a slice matter, so both rows give the softmax of $(0, 1)$.
  - args: {x: [0.25, 0.75]}
    output: [0.377541, 0.622459]
    explanation: Logits that happen to sum to 1 are still logits.
hints:
  - Shift each slice so that its largest logit is 0. Then every exponential lies between 0 and 1.
  - Each slice needs its own maximum. With `keepdim=True`, a reduction broadcasts back against `x`.
  - There are two reductions, and both run along `dim`. Avoid `-=` and `/=`, which would overwrite the caller's tensor or one that autograd needs.
blind_spots:
  large logits:
    half precision: Logits near 1000 are themselves rounded to four decimals. This group looks for overflow.

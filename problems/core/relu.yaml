version: 1
title: ReLU
difficulty: easy
tags: [activation, autograd]
order: 400
statement: |
  Linear layers in a row collapse into one linear layer, so a network needs a bend between them.
  The *rectified linear unit* is the simplest: it keeps what is positive and zeroes the rest.

  $$\text{relu}(x) = \max(0, x)$$

  Apply it to each element of `x`, which may have any shape, and leave `x` itself unchanged. No
  element is anywhere near overflowing.

  The result must be differentiable in `x`: the slope is 1 where $x > 0$ and 0 where $x < 0$.
  At exactly 0 there is a corner, and any slope from 0 to 1 passes.

  Built-in activations are forbidden, as are `clamp` and its aliases. Comparisons, arithmetic,
  `torch.where` and `torch.maximum` are allowed.
signature: relu(x)
sizes:
  M: {min: 1, max: 12}
  N: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [[N], [M, N], [..., M, N], [...]]}
returns: A float32 tensor of the shape of `x`.
forbids: [
  relu, relu6, leaky_relu, prelu, rrelu, elu, celu, selu, gelu, glu, silu, mish, sigmoid, tanh,
  softplus, softshrink, hardshrink, hardsigmoid, hardswish, hardtanh, threshold,
  clamp, clamp_min, clamp_max, clip,
]
groups:
  values: {weight: 2}
  gradients: {with: {x: {scale: [1, 1e-4, 100, 1e-25]}}, when: (x != 0).all(), gradients: [x]}
  tiny inputs: {with: {x: {scale: [1e-4, 1e-12, 1e-30]}}, tolerance: relative}
  huge inputs: {with: {x: {scale: [100, 1e15, 1e30]}}}
  gradient at zero:
    when: (x == 0).any()
    steps: |
      leaf = x.clone().requires_grad_()
      relu(leaf).sum().backward()
      leaf.grad
    check: slope_at_the_corner
    cases: 12
edges:
  0-d input: x.ndim == 0
  non-contiguous input: strided
examples:
  - args: {x: [-2, -0.5, 0, 0.5, 2]}
    output: [0, 0, 0, 0.5, 2]
    explanation: The two negative elements become 0. The others stay as they are.
  - args: {x: [[1, -1, 30], [-4, 5, -6]]}
    output: [[1, 0, 30], [0, 5, 0]]
  - args: {x: [-3, 2, 7]}
    steps: |
      leaf = x.clone().requires_grad_()
      relu(leaf).sum().backward()
      leaf.grad
    output: [0, 1, 1]
    explanation: A gradient flows back only through the elements that were kept.
regressions:
  # A hidden activation must be left unchanged too.
  - args: {x: [-1, 2]}
    steps: |
      hidden = x.clone().requires_grad_() * 3
      relu(hidden), hidden
  # A huge element beside a small one.
  - args: {x: [1e9, -3]}
    steps: relu(x)[1]
hints:
  - A comparison such as `x > 0` gives a tensor of booleans, one for each element.
  - Python's `max` and `if` look at a tensor as a whole. You need a choice for each element.
  - Build a new tensor from `x` with tensor operations alone. Going through Python numbers would cut the gradient off.
pictures:
  - {kind: lines, code: "relu(torch.linspace(-3, 3, 61))[None]", x: x, x_range: [-3, 3], y: relu(x), caption: "Flat on the left, the identity on the right."}
equivalent:
  'x > 0 -> x >= 0': It changes only the gradient at 0, where both 0 and 1 pass.
blind_spots:
  gradient at zero:
    a 1% error: Any slope from 0 to 1 is sound at the corner. Another group judges the other slopes.

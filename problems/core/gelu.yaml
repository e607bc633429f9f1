version: 1
title: GELU
difficulty: easy
tags: [activation, transformer]
order: 410
requires: [relu]
statement: |
  ReLU either keeps an element or drops it. The *Gaussian error linear unit* softens that choice:
  it weights $x$ by $\Phi(x)$, the chance that a standard normal draw falls below $x$.

  $$\text{gelu}(x) = x \, \Phi(x) = \frac{x}{2} \left(1 + \text{erf}\left(\frac{x}{\sqrt{2}}\right)\right)$$

  Apply it to each element of `x`, which may have any shape. The result must be differentiable
  in `x`.

  Use this exact form. The popular approximation by `tanh` is off by up to 0.0005, far more than
  rounding explains, and does not pass. The built-in `gelu` is forbidden; `torch.erf` is allowed.
signature: my_gelu(x)
sizes:
  M: {min: 1, max: 12}
  N: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [[N], [M, N], [..., M, N], [...]]}
returns: A float32 tensor of the shape of `x`.
forbids: [gelu]
groups:
  values: {weight: 2}
  gradients: {with: {x: {scale: [1, 1e-3, 30]}}, gradients: [x]}
  tiny inputs: {with: {x: {scale: [1e-3, 1e-8]}}, tolerance: relative}
  huge inputs: {with: {x: {scale: [10, 1000, 1e15]}}}
edges:
  0-d input: x.ndim == 0
examples:
  - args: {x: [-1, 0, 1]}
    output: [-0.158655, 0, 0.841345]
    explanation: $\Phi(1) = 0.8413$ and $\Phi(-1) = 0.1587$. Unlike ReLU, GELU dips below zero.
  - args: {x: [[-2, 2], [-0.5, 0.5]]}
    output: [[-0.0455, 1.9545], [-0.154269, 0.345731]]
  - args: {x: [-10, 10]}
    output: [0, 10]
    explanation: Far from zero, GELU and ReLU agree.
regressions:
  # A transposed input, of which `reshape` makes a copy.
  - args: {x: [[1, -2, 0.5], [-0.5, 3, 2]]}
    steps: my_gelu(x.T)
hints:
  - No loop or branch is needed. Every operation in the formula acts on each element.
  - "`torch.erf` runs from −1 to 1. Adding 1 and halving turns that into a chance from 0 to 1."
  - Mind the $\sqrt{2}$ inside erf. It is a plain number, so it needs no tensor of its own.
pictures:
  - {kind: lines, code: "torch.stack([my_gelu(torch.linspace(-3, 3, 61)), torch.linspace(-3, 3, 61).relu()])", labels: [GELU, ReLU], x: x, x_range: [-3, 3], caption: "GELU rounds off ReLU's corner, and dips to −0.17 on the way."}

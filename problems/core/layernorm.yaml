version: 1
title: Layer normalisation
difficulty: easy
tags: [normalisation, transformer, broadcasting]
order: 460
statement: |
  Activations drift in size as they pass through a deep network. Layer normalisation resets each
  vector to mean 0 and variance 1, then lets learned weights choose a new scale and shift. For
  each vector of $D$ channels along the last axis of `x`,

  $$\mu = \frac{1}{D} \sum_i x_i, \qquad v = \frac{1}{D} \sum_i (x_i - \mu)^2,$$

  $$y_i = \gamma_i \, \frac{x_i - \mu}{\sqrt{v + \epsilon}} + \beta_i.$$

  The variance divides by $D$, not by $D - 1$. `eps`, $\epsilon$, goes inside the root; it saves a
  constant vector from 0/0, and it matters whenever the inputs are small.

  The result must be differentiable in `x`, `gamma` and `beta`. The mean and the variance depend
  on `x`, so gradients flow through them too. The built-in `layer_norm` is forbidden.
signature: my_layer_norm(x, gamma, beta, eps=1e-5)
keywords: true
sizes:
  B: {min: 1, max: 8}
  D: {min: 1, max: 128}
arguments:
  x: {type: array, shape: [..., D]}
  gamma: {type: array, shape: [D], about: The scale of each channel.}
  beta: {type: array, shape: [D], about: The shift of each channel.}
  eps: {type: float, min: 1e-8, max: 0.1}
# Where the mean dwarfs the spread, sound ways to find a variance disagree.
constraints:
  - |-
    D == 1 or (abs(x.mean(-1)) <= 20 * sqrt(x.var(-1) + eps)).all()
    # Unless D is 1, each row's mean is within 20 times the root of its variance plus `eps` of zero.
returns: A float32 tensor of the shape of `x`.
forbids: [layer_norm, native_layer_norm]
groups:
  a batch of vectors: {with: {x: {shape: [B, D], offset: [0, 3]}, D: {min: 4}, eps: 1e-5}, when: x.var(-1) > 0.5}
  any shape and eps:
  tiny inputs: {with: {x: {scale: [1e-2, 1e-3, 1e-4]}}}
  huge inputs: {with: {x: {scale: [100, 1e4, 1e12]}, D: {min: 2}}}  # a lone channel has no spread
  gradients:
    with: {x: {scale: [1, 1e-3, 30]}}
    # At a variance of zero, one mistake has several gradients, and could not be named.
    when: x.max(-1) > x.min(-1)
    gradients: [x, gamma, beta]
edges:
  non-contiguous input: strided
  any leading axes: x.ndim != 2
examples:
  - args: {x: [[1, 2, 3], [10, 20, 30]], gamma: [1, 1, 1], beta: [0, 0, 0]}
    output: [[-1.224736, 0, 1.224736], [-1.224745, 0, 1.224745]]
    explanation: The first row has mean 2 and variance 2/3. The second is ten times as large, and gives almost the same.
  - args: {x: [[1, 5], [0, 0]], gamma: [2, 3], beta: [10, 20]}
    output: [[8, 23], [10, 20]]
    explanation: The first row normalises to $(-1, 1)$. A constant row normalises to zeros, which leaves `beta`.
  - args: {x: [-0.3, 0.3], gamma: [1, 1], beta: [0, 0], eps: 0.07}
    output: [-0.75, 0.75]
    explanation: The divisor is $\sqrt{0.09 + 0.07} = 0.4$.
regressions:
  # The gradient at a constant row.
  - args: {x: [[0, 0], [1, 2]], gamma: [1, 3], beta: [0, 1], eps: 0.01}
    steps: |
      x = x.clone().requires_grad_()
      gradients(my_layer_norm(...), {"x": x})
  # A huge row beside an ordinary one.
  - args: {x: [[1e12, -2e12], [1, 2]], gamma: [1, 1], beta: [0, 0]}
hints:
  - Reduce along `dim=-1` with `keepdim=True`, so that the statistics broadcast back against `x`.
  - "`x.var` and `x.std` divide by $D - 1$ unless you pass `correction=0`."
  - Work from the variance, not the standard deviation, since `eps` goes under the root. Scale before you shift, and detach nothing.

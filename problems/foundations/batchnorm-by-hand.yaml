version: 1
title: Batch normalisation, forward and backward
difficulty: hard
tags: [numpy, backpropagation, normalisation]
order: 3020
requires: [affine-layer]
statement: |
  Batch normalisation standardises each of $D$ features over the $N$ rows of a batch. For one feature,

  $$\mu = \frac{1}{N} \sum_i x_i, \qquad v = \frac{1}{N} \sum_i (x_i - \mu)^2,$$

  $$\hat{x}_i = \frac{x_i - \mu}{\sqrt{v + \epsilon}}, \qquad y_i = \gamma \, \hat{x}_i + \beta.$$

  `batchnorm_forward` returns `(out, cache)`, where the cache is yours to design. There are no
  running averages here.

  `batchnorm_backward` gets `dout`, the gradient of some loss with respect to $y$, and that cache. It
  returns `(dx, dgamma, dbeta)`. Each $x_i$ reaches the loss by three paths: directly, through $\mu$,
  and through $v$. It may be called more than once with one cache.
signature:
  - batchnorm_forward(x, gamma, beta, eps=1e-5)
  - batchnorm_backward(dout, cache)
arrays: numpy
keywords: true
sizes:
  N: {min: 2, max: 64}
  D: {min: 1, max: 32}
arguments:
  x: {type: array, shape: [N, D], scale: [1, 0.003, 30], offset: [0, 0.1]}
  gamma: {type: array, shape: [D], about: The scale of each feature.}
  beta: {type: array, shape: [D], about: The shift of each feature.}
  eps: {type: float, min: 1e-6, max: 0.1}
  dout: {type: array, shape: [N, D]}
returns: Arrays of float64. `out` has shape (N, D), and each gradient has the shape of its input.
setup: out, cache = batchnorm_forward(...)
steps: |
  out
  batchnorm_backward(...)
groups:
  forward: {steps: out}
  scale and shift gradients:
    steps: |
      dx, dgamma, dbeta = batchnorm_backward(...)
      dgamma
      dbeta
  input gradient:
    steps: |
      dx, dgamma, dbeta = batchnorm_backward(...)
      dx
    weight: 2
  one cache used twice:
    steps: |
      _ = batchnorm_backward(...)
      batchnorm_backward(2 * dout, cache)
    weight: 0.5
    cases: 20
examples:
  - args: {x: [[1, 10], [3, 10]], gamma: [2, 1], beta: [0, 5]}
    steps: batchnorm_forward(x, gamma, beta)[0]
    output: [[-1.99999, 5], [1.99999, 5]]
    explanation: The first feature has mean 2 and variance 1. The second is constant, which leaves its `beta`.
  - args: {x: [[-1], [0], [1]], gamma: [1], beta: [0], dout: [[1], [1], [1]]}
    steps: |
      out, cache = batchnorm_forward(x, gamma, beta)
      batchnorm_backward(dout, cache)
    output: [[[0], [0], [0]], [0], [3]]
    explanation: The sum of the outputs is $N \beta$ whatever `x` is, so only `beta` has a gradient.
regressions:
  # A batch that is already standardised is still divided by the root.
  - args: {x: [[-1], [1]], gamma: [2], beta: [0.5], eps: 0.1, dout: [[1], [3]]}
hints:
  - Keep $\hat{x}$, `gamma` and $1 / \sqrt{v + \epsilon}$ in the cache.
  - Start from the end. `dbeta` and `dgamma` are sums over the rows, and the gradient of $\hat{x}$ is `dout * gamma`.
  - The path through $\mu$ takes away that gradient's mean. The path through $v$ takes away $\hat{x}$ times the mean of its product with $\hat{x}$. Then divide by the root.

version: 1
title: RMS normalisation
difficulty: easy
tags: [normalisation, transformer, broadcasting]
order: 470
requires: [layernorm]
statement: |
  Much of layer normalisation's benefit comes from the rescaling alone. RMS normalisation keeps
  only that: no mean is subtracted and no shift is added. Each vector of $D$ channels along the
  last axis of `x` is divided by its *root mean square*, then scaled by `weight`, $w$:

  $$y_i = w_i \, \frac{x_i}{\sqrt{\frac{1}{D} \sum_j x_j^2 + \epsilon}}.$$

  `eps`, $\epsilon$, goes inside the root. It saves a vector of zeros from 0/0, and it matters
  whenever the inputs are small.

  The result must be differentiable in `x` and `weight`, through the divisor too. All the built-in
  normalisation layers are forbidden, as functions and as modules.
signature: rms_norm(x, weight, eps=1e-6)
keywords: true
sizes:
  B: {min: 1, max: 8}
  D: {min: 1, max: 128}
arguments:
  x: {type: array, shape: [..., D]}
  weight: {type: array, shape: [D], about: The scale of each channel.}
  eps: {type: float, min: 1e-8, max: 0.1}
returns: A float32 tensor of the shape of `x`.
forbids: [rms_norm, "*rms_norm", "*layer_norm", "*group_norm", "*batch_norm*", "*instance_norm*", local_response_norm]
groups:
  a batch of vectors: {with: {x: {shape: [B, D], offset: [0, 3]}, D: {min: 4}, eps: 1e-6}}
  any shape and eps:
  tiny inputs: {with: {x: {scale: [1e-2, 1e-3, 1e-4]}}}
  huge inputs: {with: {x: {scale: [100, 1e4, 1e12]}}}
  gradients:
    with: {x: {scale: [1, 1e-3, 30]}}
    # At a vector of zeros, one mistake has several gradients, and could not be named.
    when: x.any(-1)
    gradients: [x, weight]
edges:
  non-contiguous input: strided
  any leading axes: x.ndim != 2
examples:
  - args: {x: [[1, 7], [-10, 70]], weight: [1, 1]}
    output: [[0.2, 1.4], [-0.2, 1.4]]
    explanation: The first row's mean square is $(1 + 49)/2 = 25$, so it is divided by 5. The second is divided by 50.
  - args: {x: [[2, 2, 2], [0, 0, 0]], weight: [1, 2, 3]}
    output: [[1, 2, 3], [0, 0, 0]]
    explanation: A constant row is not centred, so it becomes ones and leaves `weight`.
  - args: {x: [0.3, -0.3], weight: [1, 1], eps: 0.07}
    output: [0.75, -0.75]
    explanation: The divisor is $\sqrt{0.09 + 0.07} = 0.4$.
regressions:
  # The gradient at a vector of zeros.
  - args: {x: [[0, 0], [1, 2]], weight: [1, 3], eps: 0.01}
    steps: |
      x = x.clone().requires_grad_()
      gradients(rms_norm(...), {"x": x})
  # A huge row beside an ordinary one.
  - args: {x: [[1e12, -2e12], [1, 2]], weight: [1, 1]}
hints:
  - Read the name backwards. Square, then take the mean, then the root.
  - Take the mean along `dim=-1` with `keepdim=True`, so that it broadcasts back against `x`.
  - A mean square is not a variance, since nothing is subtracted, and not a squared length, since it divides by $D$. Add `eps` before the root.

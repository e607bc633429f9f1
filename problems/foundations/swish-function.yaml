version: 1
title: A custom autograd function
difficulty: medium
tags: [autograd, backpropagation, activation]
order: 3080
requires: [affine-layer]
statement: |
  Autograd keeps every intermediate tensor that it may need. A `torch.autograd.Function` lets you keep
  less, by writing the backward pass yourself. Write one for Swish with a learned slope for each of the
  $D$ channels of the last axis:

  $$y = x \, \sigma(\beta x), \qquad \sigma(z) = \frac{1}{1 + e^{-z}}.$$

  `forward` returns $y$. `backward` gets the gradient of some loss with respect to $y$, and returns its
  gradients with respect to `x` and `beta`. Work them out by hand: calling autograd inside is forbidden.

  Inputs may be in the hundreds, where $e^{-z}$ overflows. The gradients must be finite there too.
signature: Swish(x, beta)
kind: autograd
sizes:
  B: {min: 1, max: 8}
  D: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [..., D], scale: [1, 3]}
  beta: {type: array, shape: [D], about: The slope of each channel.}
constraints:
  # Where every result is tiny, sound formulas for the sigmoid disagree.
  - |-
    (beta * x > -4).any()
    # At least one element has $\beta x > -4$, so the results are never all close to 0.
returns: A float32 tensor of the shape of `x`.
forbids: [torch.autograd.grad, torch.autograd.backward, torch.autograd.functional, torch.func]
groups:
  forward:
  gradient of x: {with: {x: {shape: [B, D]}}, gradients: [x]}
  gradient of beta: {with: {x: {shape: [B, D]}}, gradients: [beta]}
  both, for any shape: {gradients: [x, beta]}
  large inputs: {with: {x: {shape: [B, D], scale: [200]}}, gradients: [x], weight: 0.5}
examples:
  - args: {x: [[2, 2], [-2, -2]], beta: [0, 1]}
    output: [[1, 1.761594], [-1, -0.238406]]
    explanation: With $\beta = 0$ the sigmoid is 1/2 everywhere.
  - args: {x: [2, 2], beta: [0, 1]}
    steps: |
      x, beta = x.requires_grad_(), beta.requires_grad_()
      Swish.apply(x, beta).sum().backward()
      x.grad, beta.grad
    output: [[0.5, 1.090784], [1, 0.419974]]
regressions:
  # A second pass through a graph that was retained.
  - args: {x: [2, -1], beta: [1, 0.5]}
    steps: |
      leaf = x.clone().requires_grad_()
      total = Swish.apply(leaf, beta).sum()
      _ = total.backward(retain_graph=True)
      _ = total.backward()
      leaf.grad
  # The gradient that comes from a sum is one number, broadcast.
  - args: {x: [2, -1], beta: [1, 0.5]}
    steps: |
      leaf = x.clone().requires_grad_()
      _ = (3 * Swish.apply(leaf, beta).sum()).backward()
      leaf.grad
hints:
  - "`ctx.save_for_backward(x, beta)` keeps tensors, and `ctx.saved_tensors` gives them back."
  - The sigmoid's derivative is $\sigma (1 - \sigma)$. Written that way, it cannot overflow.
  - Use the product rule for `x`. Multiply both results by the incoming gradient, and sum `beta`'s over every axis but the last.
blind_spots:
  large inputs:
    half precision: The gradients' tolerance follows the large results. This group looks for NaN.

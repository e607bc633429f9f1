version: 1
title: Batch normalisation
difficulty: medium
tags: [normalisation, state, autograd]
order: 480
requires: [layernorm]
statement: |
  Layer normalisation standardises each row of `x`. Batch normalisation standardises each
  *column*: one channel, over the $N$ samples of a batch.

  $$y = \gamma \, \frac{x - \mu}{\sqrt{v + \epsilon}} + \beta$$

  A prediction should not depend on what else is in its batch, so $\mu$ and $v$ have two sources.

  **When `training` is true**, they are the batch's own mean and variance along axis 0. The call
  also moves `running_mean` towards $\mu$, and `running_var` towards $v$. With $m$ = `momentum`,

  $$\text{running} = (1 - m) \cdot \text{running} + m \cdot \text{batch}.$$

  Make both updates in place, so that the caller sees them, and outside the graph, so that the
  running tensors never come to require gradients.

  **Otherwise** $\mu$ is `running_mean` and $v$ is `running_var`, and neither changes.

  The variance divides by $N$, which may be 1. That holds in the update too, where PyTorch's own
  layer divides by $N - 1$.

  The result must be differentiable in `x`, `gamma` and `beta`, in training through the batch's
  statistics too. The built-in `batch_norm` is forbidden.
signature: my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True)
keywords: true
sizes:
  N: {min: 1, max: 64}
  D: {min: 1, max: 32}
arguments:
  x: {type: array, shape: [N, D], scale: [1, 1e-3]}
  gamma: {type: array, shape: [D], about: The scale of each channel.}
  beta: {type: array, shape: [D], about: The shift of each channel.}
  running_mean: {type: array, shape: [D]}
  running_var: {type: array, shape: [D], min: 0, max: 4}
  eps: {type: float, min: 1e-8, max: 0.1}
  momentum: {type: float, min: 0, max: 1, about: The weight of the new batch.}
  training: {type: boolean}
# Where the mean dwarfs the spread, sound ways to find a variance disagree.
constraints:
  - |-
    N == 1 or (abs(x.mean(0)) <= 20 * sqrt(x.var(0) + eps)).all()
    # Except in a batch of one, each channel's mean is within $20 \sqrt{v + \epsilon}$ of zero.
returns: A float32 tensor of shape (N, D).
changes: [running_mean, running_var]
forbids: [batch_norm, "*batch_norm*"]
steps: |
  my_batch_norm(...)
  running_mean
  running_var
groups:
  training: {with: {training: true, x: {scale: [1]}}, steps: my_batch_norm(...)}
  running statistics: {with: {x: {scale: [1, 5]}}, when: training}
  evaluation: {with: {training: false}}
  tiny and huge inputs: {with: {x: {scale: [1e-3, 1e-4, 1e-2, 100, 1e12]}}, steps: my_batch_norm(...)}
  gradients:
    # At a variance of zero, one mistake has several gradients, and could not be named.
    when: not training or (x.max(0) > x.min(0)).all()
    steps: my_batch_norm(...)
    gradients: [x, gamma, beta]
  outside the graph:
    with: {training: true}
    when: x.max(0) > x.min(0)
    steps: |
      out = my_batch_norm(...)
      running_mean.requires_grad
      running_var.requires_grad
      out
    gradients: [x]
    weight: 0.5
    cases: 6
edges:
  a batch of one: training and N == 1
examples:
  - args: {x: [[1, 10], [5, 30]], gamma: [1, 2], beta: [0, 5], running_mean: [0, 0], running_var: [1, 1]}
    steps: my_batch_norm(...)
    output: [[-1, 3], [1, 7]]
    explanation: The columns have means 3 and 20, and variances 4 and 100. Both normalise to $(-1, 1)$.
  - args: {x: [[1, 10], [5, 30]], gamma: [1, 2], beta: [0, 5], running_mean: [0, 0], running_var: [1, 1]}
    steps: |
      out = my_batch_norm(...)
      running_mean, running_var
    output: [[0.3, 2], [1.3, 10.9]]
    explanation: The same call moves the running tensors a tenth of the way to those means and variances.
  - args: {x: [[5, 5]], gamma: [1, 1], beta: [0, 0], running_mean: [1, 2], running_var: [4, 1], training: false}
    steps: my_batch_norm(...)
    output: [[1.999998, 2.999985]]
regressions:
  # Evaluation sees what a training call has just done to the statistics.
  - args: {x: [[-3], [5]], gamma: [1], beta: [0], running_mean: [0], running_var: [1]}
    steps: |
      [my_batch_norm(x, gamma, beta, running_mean, running_var, training=mode) for mode in (False, True, False)]
hints:
  - Choose the mean and the variance according to `training`. One last line then serves both modes.
  - "`running_mean = ...` only rebinds a local name. `copy_`, `mul_` and `add_` change the caller's tensor."
  - The batch's statistics serve twice. The output needs them in the graph, and the updates need them out of it. PyTorch's variance divides by $N - 1$ unless told otherwise.

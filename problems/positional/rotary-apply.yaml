version: 1
title: Apply a rotation table
difficulty: easy
tags: [rope, rotation, broadcasting]
order: 300
requires: [encoding-table]
statement: |
  Sinusoidal encodings are added to a token. Rotary embeddings (RoPE) use the same sines and
  cosines to *turn* it: the D channels are read as D/2 points in the plane, and each point is
  rotated by an angle of its own. Rotating the pair $(a, b)$ by $\theta$ gives

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta).$$

  A model works out the cosines and sines once and shares them among all its layers, so here you
  are given them, and write only the rotation.

  The pairs are *interleaved*: pair $i$ is channels $2i$ and $2i + 1$, and goes back into those two
  channels. The tables have a row for each token, and hold each pair's value twice in a row:
  $(\cos\theta_0, \cos\theta_0, \cos\theta_1, \cos\theta_1, \dots)$, and the sines likewise. All
  batches and heads share them.

  The result must be differentiable in `x`.
signature: apply_rotary_emb(x, cos, sin)
sizes:
  S: {min: 1, max: 256}
  D: {min: 2, max: 512, multiple_of: 2}
arguments:
  x: {type: array, shape: [..., S, D], scale: [1, 100], about: Queries or keys of S tokens.}
  cos:
    type: python
    code: angles.cos().repeat_interleave(2, dim=-1)
    about: A float32 tensor of shape (S, D), or (1, 1, S, D) for a 4-D `x`.
  sin:
    type: python
    code: angles.sin().repeat_interleave(2, dim=-1)
    about: The sines of the same angles, in the same shape.
  angles: {type: array, shape: [S, D // 2], min: -4, max: 4}
constraints: [x.size <= 4096]
returns: A float32 tensor with the shape of `x`.
groups:
  one sequence: {with: {x: {shape: [S, D]}}}
  batches and heads: {with: {x: {shape: [..., 2, S, D]}}}
  gradients: {gradients: [x]}
  4-D tables: {with: {angles: {shape: [1, 1, S, D // 2]}}, when: x.ndim == 4}
  sliced tables:
    steps: apply_rotary_emb(x, strided(cos), strided(sin))
    cases: 16
    weight: 0.5
edges:
  non-contiguous input: strided
examples:
  - args: {x: [[1, 2, 3, 4]], cos: [[0.0, 0.0, 1.0, 1.0]], sin: [[1.0, 1.0, 0.0, 0.0]]}
    output: [[-2, 1, 3, 4]]
    explanation: The first pair makes a quarter turn, from $(1, 2)$ to $(-2, 1)$. The second has the angle 0, and stays.
  - args: {x: [[5, 0], [0, 5]], cos: [[0.6, 0.6], [0.8, 0.8]], sin: [[0.8, 0.8], [0.6, 0.6]]}
    output: [[3, 4], [-3, 4]]
    explanation: Each token uses its own row of the tables, and keeps its length of 5.
  - args: {x: [[[[1, 2]], [[3, 4]]]], cos: [[-1.0, -1.0]], sin: [[0.0, 0.0]]}
    output: [[[[-1, -2]], [[-3, -4]]]]
    explanation: Two heads share one half turn.
regressions:
  # Half turns, whose sines are 0 as those of no turn are.
  - steps: |
      signs = torch.tensor([[1.0, 1.0], [-1.0, -1.0]], device=device)
      apply_rotary_emb(signs + 3, signs, torch.zeros_like(signs))
hints:
  - Two slices of the last axis, each with a step of 2, hold the first and the second member of every pair.
  - The rotation is $(a, b) \cos\theta + (-b, a) \sin\theta$. That is why the tables hold each value twice.
  - The quarter turn $(-b, a)$ must be interleaved as `x` is, not laid out as two halves. Index from the last axis, so that tables of either rank broadcast.

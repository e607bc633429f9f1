version: 1
title: RoPE with interleaved pairs
difficulty: medium
tags: [rope, rotation, attention]
order: 310
requires: [rotary-apply, frequency-ladder]
statement: |
  Turn a query by $s\omega$ and a key by $t\omega$, and their dot product depends on the positions
  only through $s - t$. So rotary embeddings (RoPE) tell attention how far apart two tokens are,
  with no weights to learn. Each of the D/2 pairs of channels turns at its own speed:

  $$\omega_i = \text{base}^{-i/(D/2)}, \qquad i = 0, \dots, D/2 - 1.$$

  The pairs are *interleaved*: pair $i$ is channels $2i$ and $2i + 1$. In token $s$ it turns by
  $\theta = \text{positions}[s] \cdot \omega_i$, from $(a, b)$ to

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta).$$

  Each $\omega_i$ is in radians a step, so no $2\pi$ is needed: pair 0 turns by one radian from one
  position to the next, whatever the base. Positions need not be 0, 1, 2, …: a decoder starts where
  its cache ends, and a stretched model uses fractions.

  The result must be differentiable in `x`.
signature: rope_interleaved(x, positions, base=10000.0)
sizes:
  S: {min: 1, max: 2048}
  D: {min: 2, max: 512, multiple_of: 2}
arguments:
  x: {type: array, shape: [..., S, D], scale: [1, 100], about: Queries or keys of S tokens.}
  positions:
    type: array
    shape: [S]
    dtype: [int64, float32]
    min: 0
    max: 2048
    about: Each token's position, in any order. All batches and heads share them.
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000, 500000]}
constraints: [x.size <= 4096]
returns: A float32 tensor with the shape of `x`.
groups:
  positions in any order: {with: {x: {shape: [[S, D], [..., 2, S, D]]}}}
  positions from 0: {with: {positions: {type: computed, value: arange(S)}}}
  gradients: {gradients: [x]}
edges:
  batches and heads: x.ndim > 2
  fractional positions: positions.dtype == 'float32'
  width 2: x.shape[-1] == 2
  non-contiguous input: strided
examples:
  - args: {x: [[1, 0, 1, 0], [1, 0, 1, 0]], positions: [0, 1], base: 100}
    output: [[1, 0, 1, 0], [0.540302, 0.841471, 0.995004, 0.099833]]
    explanation: The ladder is $(1, 0.1)$. At position 0 nothing turns. At position 1 the two pairs, both $(1, 0)$, become $(\cos 1, \sin 1)$ and $(\cos 0.1, \sin 0.1)$.
  - args: {x: [[1, 2, 3, 4]], positions: [100]}
    output: [[1.87505, 1.218272, -1.744977, 4.685622]]
  - args: {x: [[[0, 1], [2, 0]]], positions: [2.5, 0.5]}
    output: [[[-0.598472, -0.801144], [1.755165, 0.958851]]]
regressions:
  # The ends are those of 0, 1, 2, 3, but the positions between them are not.
  - args: {x: [[1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4]], positions: [0, 2, 1, 3]}
hints:
  - A column of positions times the row of D/2 frequencies is an (S, D/2) grid with every pair's angle.
  - Slice the last axis into the pairs' first members and their second members. The grid broadcasts against both, whatever axes come first.
  - Work out both new members from the old pair, then weave them back into alternate channels. Joining them end to end gives the right numbers in the wrong places.
pictures:
  - kind: arrows
    code: rope_interleaved(torch.tensor([1.0, 0.0]).repeat(6, 3), torch.arange(6), 30).unflatten(1, (3, 2)).transpose(0, 1)
    labels: [pair 0, pair 1, pair 2]
    caption: The pair (1, 0) at positions 0 to 5, on base 30. Each pair turns more slowly than the one before.
equivalent:
  'x.shape[-1] // 2 -> x.shape[-1] / 2': D is even.

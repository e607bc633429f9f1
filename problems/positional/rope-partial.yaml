version: 1
title: Partial RoPE
difficulty: medium
tags: [rope, rotation, slicing]
order: 330
requires: [rope-interleaved, rope-split-half]
parameters:
  layout: [interleaved, split_half]
  channels: [first, last]
  ladder: [own, head]
statement: |
  Many models rotate only part of each head. The other channels pass through, and let attention
  compare two tokens' content however far apart they are.

  Rotate the *{{ channels }}* `rotary_dim` of the D channels, and leave the others as they are and
  where they are. The rotated block has $m = \text{rotary\_dim}/2$ pairs.
  {% if layout == 'interleaved' -%}
  They are *interleaved*: pair $i$ is channels $2i$ and $2i + 1$ of the block.
  {%- else -%}
  They are *split-half*: pair $i$ is channels $i$ and $m + i$ of the block.
  {%- endif %}

  {% if ladder == 'own' -%}
  The block has a ladder of its own, of $m$ rungs, in which D plays no part:
  {%- else -%}
  The block takes the first $m$ rungs of the whole head's ladder, which has D/2:
  {%- endif %}

  $$\omega_i = \text{base}^{-i/{{ 'm' if ladder == 'own' else '(D/2)' }}}, \qquad i = 0, \dots, m - 1.$$

  Each $\omega_i$ is in radians a step. In token $s$, pair $i$ turns by
  $\theta = \text{positions}[s] \cdot \omega_i$, from $(a, b)$ to

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta).$$

  The result must be differentiable in all the channels of `x`.
signature: rope_partial(x, positions, rotary_dim, base=10000.0)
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
  rotary_dim:
    type: integer
    min: 2
    max: D
    multiple_of: 2
    spread: even
    about: How many channels are rotated.
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000, 500000]}
constraints: [x.size <= 4096]
returns: A float32 tensor with the shape of `x`.
groups:
  part of the head: {weight: 2}
  gradients: {gradients: [x], cases: 45}
edges:
  the whole head: rotary_dim == x.shape[-1]
  one pair: rotary_dim == 2
  fractional positions: positions.dtype == 'float32'
  non-contiguous input: strided
examples:
  - args: {x: [[1, 0, 1, 0]], positions: [1], rotary_dim: 2}
    output: [[0.540302, 0.841471, 1, 0]]
    explanation: The {{ channels }} two channels are the only pair. It turns by one radian, from $(1, 0)$ to $(\cos 1, \sin 1)$, and the other two pass through.
  - args: {x: [[1, 2, 3, 4, 5, 6]], positions: [10], rotary_dim: 4, base: 100}
    output: [[0.248971, -2.222164, -1.744977, 4.685622, 5, 6]]
    explanation: The ladder is $(1, 100^{-1/{{ 2 if ladder == 'own' else 3 }}})$.
  - args: {x: [[0, 1], [2, 0]], positions: [2.5, 0.5], rotary_dim: 2}
    output: [[-0.598472, -0.801144], [1.755165, 0.958851]]
    explanation: When `rotary_dim` is D, no channel is left to pass through.
hints:
  - Cut `x` into two blocks along its last axis. One is rotated and the other is copied.
  - The ladder has `rotary_dim // 2` rungs, and its exponent is `-2 * i / {{ 'rotary_dim' if ladder == 'own' else 'D' }}`.
  - Rotate the block as you would a whole head with {{ 'interleaved' if layout == 'interleaved' else 'split-half' }} pairs, and put it back in its place. Do not write into `x`, and try your slices when no channel is left over.
equivalent:
  'rotary_dim // 2 -> rotary_dim / 2': rotary_dim is even.
  'width // 2 -> width / 2': D is even.

version: 1
extends: rope-interleaved
title: RoPE with split-half pairs
difficulty: easy
tags: [rope, rotation, layout]
order: 320
requires: [rope-interleaved]
statement: |
  RoPE needs pairs of channels, but does not care which. Many libraries pair the first half of a
  head with the second, because two blocks are cheaper to slice than every other channel. Both
  layouts train equally well. Run a checkpoint in the wrong one, though, and nothing raises: the
  model just writes nonsense.

  Here the pairs are *split-half*: pair $i$ is channels $i$ and $D/2 + i$. Its speed, in radians a
  step, is

  $$\omega_i = \text{base}^{-i/(D/2)}, \qquad i = 0, \dots, D/2 - 1.$$

  In token $s$ it turns by $\theta = \text{positions}[s] \cdot \omega_i$, from $(a, b)$ to

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta),$$

  and goes back into the channels that it came from. The result must be differentiable in `x`.
signature: rope_split_half(x, positions, base=10000.0)
examples:
  - args: {x: [[1, 1, 0, 0], [1, 1, 0, 0]], positions: [0, 1], base: 100}
    output: [[1, 1, 0, 0], [0.540302, 0.995004, 0.841471, 0.099833]]
    explanation: The ladder is $(1, 0.1)$. At position 1, channels 0 and 2 become $(\cos 1, \sin 1)$, and channels 1 and 3 become $(\cos 0.1, \sin 0.1)$.
  - args: {x: [[1, 3, 2, 4]], positions: [100]}
    output: [[1.87505, -1.744977, 1.218272, 4.685622]]
  - args: {x: [[[0, 1], [2, 0]]], positions: [2.5, 0.5]}
    output: [[[-0.598472, -0.801144], [1.755165, 0.958851]]]
    explanation: With a single pair the two layouts agree, so a test at D = 2 cannot tell them apart.
hints:
  - The (S, D/2) grid of angles is the same as for interleaved pairs. Only the slicing changes.
  - The first half of the last axis holds every pair's first member, and the second half every pair's second.
  - Nothing is woven here, neither the angles nor the result. Both halves see the same grid, and each goes back where it came from.
pictures:
  - kind: heatmap
    code: rope_split_half(torch.eye(8)[:, None], torch.tensor([1]), 4)[:, 0].T
    x: input channel
    y: output channel
    caption: One step's rotation as a matrix, for D = 8 on base 4. Channel i mixes only with channel 4 + i.
equivalent:
  'x.shape[-1] // 2 -> x.shape[-1] / 2': D is even.

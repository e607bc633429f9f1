version: 1
title: Rotary position embedding
difficulty: medium
tags: [attention, rope, positional]
order: 660
requires: [attention, rope-interleaved]
statement: |
  Attention by itself knows nothing of order. RoPE turns each query and key by an angle that grows
  with its position. A dot product feels only the difference of two angles, so the scores come to
  depend on how far apart two tokens are.

  The channels form $D/2$ *interleaved* pairs: pair $i$ is channels $2i$ and $2i + 1$. At position
  $s = 0, \dots, S - 1$, pair $i$ turns by

  $$\theta = s \cdot 10000^{-2i/D},$$

  which takes $(a, b)$ to

  $$(a \cos\theta - b \sin\theta, \quad a \sin\theta + b \cos\theta).$$

  Each pair stays in its own two channels. Rotate `q` and `k` alike, and return both as new
  tensors. The results are differentiated in `q` and `k`.
signature: apply_rope(q, k)
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 512}
  D: {min: 2, max: 128, multiple_of: 2}
arguments:
  q: {type: array, shape: [B, S, D], about: The queries.}
  k: {type: array, shape: [B, S, D], about: The keys.}
constraints: [B * S * D <= 2048]
returns: The rotated `q` and the rotated `k`, each a float32 tensor of shape (B, S, D).
steps: |
  q_rotated, k_rotated = apply_rope(...)
  q_rotated, k_rotated
groups:
  many pairs: {with: {S: {max: 32}}, weight: 2}
  gradients: {with: {S: {max: 32}, D: {max: 32}}, gradients: [q, k]}
  long input: {with: {B: 1, S: {min: 200}, D: {min: 4, max: 8}}, cases: 4}
  tiny and huge inputs: {with: {S: {max: 32}, q: {scale: [1e-2, 1e6]}, k: {scale: [1e-2, 1e6]}}, cases: 30}
edges:
  one pair: q.shape[-1] == 2
  non-contiguous input: strided
examples:
  - args: {q: [[[1, 0], [1, 0], [1, 0]]], k: [[[0, 1], [0, 1], [0, 1]]]}
    output: [[[[1.0, 0.0], [0.5403, 0.8415], [-0.4161, 0.9093]]], [[[0.0, 1.0], [-0.8415, 0.5403], [-0.9093, -0.4161]]]]
    explanation: The only pair turns by one radian a position, so $(1, 0)$ becomes $(\cos s, \sin s)$ and $(0, 1)$ becomes $(-\sin s, \cos s)$.
  - args: {q: [[[1, 0, 1, 0], [1, 0, 1, 0]]], k: [[[1, 2, 3, 4], [1, 2, 3, 4]]]}
    output: [[[[1.0, 0.0, 1.0, 0.0], [0.5403, 0.8415, 0.9999, 0.01]]], [[[1.0, 2.0, 3.0, 4.0], [-1.1426, 1.9221, 2.9599, 4.0298]]]]
    explanation: At position 1, channels 0 and 1 turn by 1 radian, and channels 2 and 3 by $10000^{-1/2} = 0.01$.
  - args: {q: [[[1, 2, 3, 4]]], k: [[[5, 6, 7, 8]]]}
    output: [[[[1.0, 2.0, 3.0, 4.0]]], [[[5.0, 6.0, 7.0, 8.0]]]]
    explanation: Position 0 does not turn.
regressions:
  # A lone token does not turn, and its results are still new tensors.
  - args: {q: [[[1, 2]]], k: [[[3, 4]]]}
    steps: "[each.mul_(2) for each in apply_rope(q, k)]"
hints:
  - Build one (S, D/2) table of angles, positions times frequencies. It serves both tensors and the whole batch.
  - A pair's first member is in an even channel and its second in an odd one, so two slices with a step hold them all.
  - Work out both new members from the old pair, then weave them back into alternate channels. Joining them end to end gives the right numbers in the wrong places.
pictures:
  - {kind: heatmap, code: "torch.einsum('bid,bjd->ij', *apply_rope(torch.ones(1, 48, 32), torch.ones(1, 48, 32)))", x: key position, y: query position, caption: "One vector scored against itself at every two positions. Each diagonal is constant: only the distance matters."}

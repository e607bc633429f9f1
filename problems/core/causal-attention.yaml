version: 1
title: Causal attention
difficulty: medium
tags: [attention, masking, transformer]
order: 610
requires: [attention]
statement: |
  A language model learns to predict each token from those before it, at all positions at once.
  That works only if no position can look ahead. So query $i$ sees the keys $j \le i$, its own
  included, and no others:

  $$\text{out}_i = \sum_{j \le i} w_{ij} v_j, \qquad w_{ij} = \frac{\exp(s_{ij})}{\sum_{l \le i} \exp(s_{il})}, \qquad s_{ij} = \frac{q_i \cdot k_j}{\sqrt{d}}.$$

  Here $d$ is the width of a query; values may have another. A later key gets no weight at all,
  and the weights of the visible keys still sum to 1.

  Scores reach the thousands, where a bare `exp` overflows. The result is differentiated in `Q`,
  `K` and `V`.

  You may use `softmax`, but not PyTorch's own `scaled_dot_product_attention`.
signature: causal_attention(Q, K, V)
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 40}
  d: {min: 1, max: 64}
  dv: {min: 1, max: 16}
arguments:
  Q: {type: array, shape: [B, S, d], about: The queries.}
  K: {type: array, shape: [B, S, d], about: The keys.}
  V: {type: array, shape: [B, S, dv], about: One value for each key.}
returns: A float32 tensor of shape (B, S, dv).
forbids: [scaled_dot_product_attention]
groups:
  equal widths: {with: {dv: {min: d, max: d}}}
  tiny and huge inputs:
    with:
      dv: &dv {type: either, options: [{type: computed, value: d}, {type: integer, min: 1, max: 16}]}
      Q: {scale: [1e-3, 1]}
      K: {scale: [1e-3, 1]}
      V: {scale: [1e-2, 1, 1e6]}
  # Large enough to overflow exp, yet a finite mask such as -1e9 still hides a key.
  large scores: {with: {dv: *dv, Q: {scale: [30, 60]}, K: {offset: [0, 3]}, V: {scale: [0.2]}}}
  gradients: {with: {dv: *dv}, gradients: [Q, K, V]}
edges:
  unequal widths: dv != d
examples:
  - args: {Q: [[[0], [0], [0]]], K: [[[1], [2], [3]]], V: [[[3], [9], [0]]]}
    output: [[[3.0], [6.0], [4.0]]]
    explanation: All scores are 0, so each position takes the plain mean of the values so far.
  - args: {Q: [[[1, 0, 0, 0], [1, 1, 1, 1]]], K: [[[1, 1, 0, 0], [0, 0, 0, 0]]], V: [[[1, 0], [0, 1]]]}
    output: [[[1.0, 0.0], [0.7311, 0.2689]]]
    explanation: These values make the result the weights themselves. The first query sees one key. The second has the scores $(2, 0)/\sqrt{4}$.
  - args: {Q: [[[50], [50], [-50]]], K: [[[1], [20], [3]]], V: [[[1], [2], [3]]]}
    output: [[[1.0], [2.0], [1.0]]]
regressions:
  # A hidden score that a large but finite penalty would not hide.
  - args: {Q: [[[100], [1]]], K: [[[-60], [60]]], V: [[[1], [2]]]}
  # A visible score that lies below a mask of -1e4.
  - args: {Q: [[[150], [1]]], K: [[[-150], [1]]], V: [[[1], [2]]]}
hints:
  - Start from plain attention. The mask acts on the (S, S) scores, before the softmax.
  - A score of 0 still earns weight, since exp(0) = 1. Which score earns none?
  - The later keys form a triangle of the scores. Leave the diagonal out of it, or the first query has no key at all and its softmax is NaN.
pictures:
  - {kind: heatmap, code: "causal_attention(torch.zeros(1, 12, 1), torch.zeros(1, 12, 1), torch.eye(12)[None])[0]", x: key, y: query, caption: "The weights when all scores are equal. Each row shares 1 among the keys up to the diagonal."}

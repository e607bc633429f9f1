version: 1
title: Sliding-window attention
difficulty: medium
tags: [attention, masking, long context]
order: 620
requires: [causal-attention]
statement: |
  Most of what a token needs lies nearby, so long-context models let it attend only to its
  neighbours. Stacked layers still carry information far, one window at a time.

  Query $i$ sees the keys with $|i - j| \le$ `window_size`. The window reaches to **both** sides,
  so it holds up to `2 * window_size + 1` keys, and fewer near the ends: it does not wrap round.
  With $j$ and $l$ running over those keys,

  $$\text{out}_i = \sum_j w_{ij} v_j, \qquad w_{ij} = \frac{\exp(s_{ij})}{\sum_l \exp(s_{il})}, \qquad s_{ij} = \frac{q_i \cdot k_j}{\sqrt{d}}.$$

  Here $d$ is the width of a query; values may have another. `window_size` may be 0, or exceed
  the length. Scores reach the thousands, where a bare `exp` overflows. The result is
  differentiated in `Q`, `K` and `V`.

  You may form all the scores and mask them. Sparse attention libraries, `flex_attention` among
  them, are forbidden.
signature: sliding_window_attention(Q, K, V, window_size)
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 40}
  d: {min: 1, max: 64}
  dv: {min: 1, max: 16}
arguments:
  Q: {type: array, shape: [B, S, d], about: The queries.}
  K: {type: array, shape: [B, S, d], about: The keys.}
  V: {type: array, shape: [B, S, dv], about: One value for each key.}
  window_size: {type: integer, min: 0, max: S + 8, about: How far a query sees to each side.}
returns: A float32 tensor of shape (B, S, dv).
forbids: [torch.nn.attention.flex_attention.flex_attention, xformers.ops, flash_attn.*, natten.*, local_attention.*]
groups:
  narrow window:
    with:
      S: {min: 3}
      window_size: {min: 1, max: S - 2}
      dv: &dv {type: either, options: [{type: computed, value: d}, {type: integer, min: 1, max: 16}]}
    weight: 2
  any window: {with: {dv: *dv}}
  tiny and huge inputs: {with: {dv: *dv, Q: {scale: [1e-3, 1]}, K: {scale: [1e-3, 1]}, V: {scale: [1e-2, 1, 1e6]}, window_size: {max: S // 2}}}
  # Large enough to overflow exp, yet a finite mask such as -1e9 still hides a key.
  large scores: {with: {dv: *dv, Q: {scale: [30, 60]}, K: {offset: [0, 3]}, V: {scale: [0.2]}, window_size: {max: S // 2}}}
  gradients: {with: {dv: *dv, window_size: {max: S}}, gradients: [Q, K, V]}
edges:
  values of another width: dv != d
  window of zero: window_size == 0
  window covers all: window_size >= max(1, S - 1)
examples:
  - args: {Q: [[[0], [0], [0], [0]]], K: [[[1], [2], [3], [4]]], V: [[[0], [6], [12], [24]]], window_size: 1}
    output: [[[3.0], [6.0], [14.0], [18.0]]]
    explanation: All scores are 0, so each position takes the plain mean of its window. That is two values at the ends and three in the middle.
  - args: {Q: [[[1, 2], [3, 4]]], K: [[[0, 1], [1, 0]]], V: [[[5, 6], [7, 8]]], window_size: 0}
    output: [[[5.0, 6.0], [7.0, 8.0]]]
    explanation: Each query sees only its own key, so the result is `V`.
  - args: {Q: [[[1, 1, 1, 1], [0, 0, 0, 0]]], K: [[[1, 1, 0, 0], [0, 0, 0, 0]]], V: [[[1, 0], [0, 1]]], window_size: 5}
    output: [[[0.7311, 0.2689], [0.5, 0.5]]]
regressions:
  # A hidden score that a large but finite penalty would not hide.
  - args: {Q: [[[100], [1]]], K: [[[-60], [60]]], V: [[[1], [2]]], window_size: 0}
  # A visible score that lies below a mask of -1e4.
  - args: {Q: [[[150], [1]]], K: [[[-150], [1]]], V: [[[1], [2]]], window_size: 0}
hints:
  - This is causal attention with another mask, a band around the diagonal.
  - A column of positions minus a row of positions gives the (S, S) table of i − j.
  - Hide the far keys before the softmax, with a score that earns no weight. A key exactly `window_size` away is still visible, on either side.
pictures:
  - {kind: heatmap, code: "sliding_window_attention(torch.zeros(1, 16, 1), torch.zeros(1, 16, 1), torch.eye(16)[None], 2)[0]", x: key, y: query, caption: "The weights for a window_size of 2 when all scores are equal. The rows at the ends share 1 among fewer keys."}

version: 1
title: Linear attention
difficulty: hard
tags: [attention, long context, memory]
order: 690
requires: [attention]
statement: |
  Softmax attention costs $S^2$, because the softmax needs every score. Linear attention replaces
  $\exp(q \cdot k)$ with a plain dot product of positive features. With
  $\phi(x) = \text{elu}(x) + 1$ on each element, which is $x + 1$ above zero and $e^x$ below,

  $$a_{ij} = \phi(q_i) \cdot \phi(k_j), \qquad \text{out}_i = \frac{\sum_j a_{ij} v_j}{\sum_j a_{ij} + 10^{-6}}.$$

  There is no mask and no $\sqrt{d}$. In every case $\sum_j a_{ij}$ is above 1.

  The gain is that $\phi(q_i)$ factors out of both sums, and what is left is the same for every
  query. So the cost can grow like $S$. **On a long input, no tensor that you form may have
  $S \times S$ elements.**

  The result is differentiated in `Q`, `K` and `V`, but never where an element of `Q` or `K` is
  exactly 0, since sound ways to join the two halves of $\phi$ differ there. `softmax` is forbidden.
signature: linear_attention(Q, K, V)
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 160}
  d: {min: 1, max: 32}
  dv: {min: 1, max: 16}
arguments:
  Q: {type: array, shape: [B, S, d], about: The queries.}
  K: {type: array, shape: [B, S, d], about: The keys.}
  V: {type: array, shape: [B, S, dv], about: One value for each key.}
constraints:
  - |-
    (where(Q > 0, Q + 1, exp(-abs(Q))) * where(K > 0, K + 1, exp(-abs(K))).sum(1)[:, None]).sum(2) > 1
    # Each query's denominator is greater than 1.
returns: A float32 tensor of shape (B, S, dv).
forbids: [softmax]
groups:
  equal widths: {with: {S: {max: 32}, dv: {min: d, max: d}}}
  # A (B, S, d, dv) tensor of outer products is linear in S, and fits under the bound.
  long input:
    with: {B: 1, S: {min: 130}, d: {max: 8}, dv: {type: either, options: [{type: computed, value: d}, {type: integer, min: 1, max: 8}]}}
    largest_tensor: S * S - 1
    cases: 4
    weight: 2
  tiny and huge inputs:
    with:
      S: {max: 32}
      dv: &dv {type: either, options: [{type: computed, value: d}, {type: integer, min: 1, max: 16}]}
      Q: {scale: [1e-3, 1, 100]}
      K: {scale: [1e-3, 1, 100]}
      V: {scale: [1, 1e4]}
  gradients: {with: {S: {max: 32}, dv: *dv}, when: (Q != 0).all() and (K != 0).all(), gradients: [Q, K, V]}
  # An exp that overflows on the unused side of a `where` still spoils the gradient.
  gradients at huge inputs: {with: {S: {min: 4, max: 12}, d: {min: 4, max: 8}, dv: *dv, Q: {scale: [100]}, K: {scale: [1, 100]}}, when: (Q != 0).all() and (K != 0).all(), gradients: [Q, K, V], cases: 8, weight: 0.5}
edges:
  unequal widths: dv != d
examples:
  - args: {Q: [[[0], [5]]], K: [[[0], [2]]], V: [[[4], [8]]]}
    output: [[[7.0], [7.0]]]
    explanation: The keys' features are 1 and 3, so the values are mixed as $(4 + 3 \cdot 8)/4$. With $d = 1$ the query's one feature cancels.
  - args: {Q: [[[1, 0], [0, 1]]], K: [[[2, 0], [0, 0]]], V: [[[1, 0], [0, 1]]]}
    output: [[[0.7, 0.3], [0.625, 0.375]]]
    explanation: The first query's features are $(2, 1)$ and the keys' are $(3, 1)$ and $(1, 1)$, so $a = (7, 3)$.
  - args: {Q: [[[-1, 1], [2, -2], [0, 0]]], K: [[[1, -1], [-2, 0], [0, 3]]], V: [[[1], [2], [3]]]}
    output: [[[2.5801], [1.7524], [2.3095]]]
regressions:
  # A feature that is nearly 0 meets one that is huge.
  - args: {Q: [[[-20, 1], [1, 1]]], K: [[[1e5, 0.5], [0.5, 1]]], V: [[[1], [2]]]}
hints:
  - Matrix products are associative. Compare the shapes on the way to (Q Kᵀ) V with those on the way to Q (Kᵀ V).
  - Take φ(q_i) out of each sum on paper. What is left does not depend on i, so compute it once. Its shape should not mention S.
  - The denominator is the numerator with every value set to 1. If you write φ yourself, an exp that overflows on the unused side of a `where` still makes the gradient NaN.
equivalent:
  'normaliser + 1e-06 -> normaliser - 1e-06': &below_rounding The normaliser is above 1, so a constant this small is lost in rounding.
  'normaliser + 1e-06 -> normaliser': *below_rounding
  'normaliser + 1e-06 -> normaliser + 1e-05': *below_rounding
blind_spots:
  gradients at huge inputs:
    half precision: The gradient in `Q` is a small difference of large terms. This group looks for NaN.

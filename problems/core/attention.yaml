version: 1
title: Scaled dot-product attention
difficulty: easy
tags: [attention, softmax, transformer]
order: 600
requires: [softmax]
statement: |
  Attention is a soft look-up. Each *query* is compared with every *key*, and its answer is an
  average of the *values* that leans towards the keys it matches best:

  $$\text{out} = \text{softmax}\left(\frac{Q K^\top}{\sqrt{d}}\right) V.$$

  The softmax runs over the keys, so each query's weights sum to 1. Every query sees every key
  of its own batch element.

  Here $d$ is the width of a query. A dot product of $d$ random terms grows like $\sqrt{d}$, so
  without the division a wide model would put all its weight on one key, and stop learning.

  Queries and keys may differ in number, and values may have a width of their own. Scores reach
  the thousands, where a bare `exp` overflows. The result is differentiated in `Q`, `K` and `V`.

  You may use `softmax`, but not PyTorch's own `scaled_dot_product_attention`.
signature: scaled_dot_product_attention(Q, K, V)
sizes:
  B: {min: 1, max: 4}
  Sq: {min: 1, max: 32}
  Sk: {min: 1, max: 32}
  d: {min: 1, max: 64}
  dv: {min: 1, max: 16}
arguments:
  Q: {type: array, shape: [B, Sq, d], about: The queries.}
  K: {type: array, shape: [B, Sk, d], about: The keys.}
  V: {type: array, shape: [B, Sk, dv], about: One value for each key.}
returns: A float32 tensor of shape (B, Sq, dv).
forbids: [scaled_dot_product_attention]
groups:
  equal sizes: {with: {Sk: {min: Sq, max: Sq}, dv: {min: d, max: d}}}
  tiny and huge inputs:
    with:
      Sk: &Sk {type: either, options: [{type: computed, value: Sq}, {type: integer, min: 1, max: 32}]}
      dv: &dv {type: either, options: [{type: computed, value: d}, {type: integer, min: 1, max: 16}]}
      Q: {scale: [1e-3, 1]}
      K: {scale: [1e-3, 1]}
      V: {scale: [1e-2, 1, 1e6]}
  # Large scores get small values: weights taken as exp(s - logsumexp(s)) lose digits as s grows.
  large scores: {with: {Sk: *Sk, dv: *dv, Q: {scale: [30, 100]}, K: {offset: [0, 3]}, V: {scale: [0.2]}}}
  gradients: {with: {Sk: *Sk, dv: *dv}, gradients: [Q, K, V]}
edges:
  unequal sizes: Sq != Sk
  values of another width: dv != d
examples:
  - args: {Q: [[[0, 0]]], K: [[[1, 0], [0, 1]]], V: [[[10, 0], [0, 20]]]}
    output: [[[5.0, 10.0]]]
    explanation: A zero query scores 0 against both keys, so it takes half of each value.
  - args: {Q: [[[1, 1, 1, 1], [0, 0, 0, -2]]], K: [[[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 1, -1]]], V: [[[1], [0], [0]]]}
    output: [[[0.5761], [0.2119]]]
    explanation: With $d = 4$ the first query's scores are $(2, 0, 0)/2$. Only the first value is not zero, so the result is that key's weight, $e/(e + 2)$.
  - args: {Q: [[[100], [-100]]], K: [[[10], [9]]], V: [[[1], [3]]]}
    output: [[[1.0], [3.0]]]
    explanation: The scores are $(1000, 900)$ and $(-1000, -900)$. Each query takes the value of its best key alone.
regressions:
  # One query's scores are all very negative, and none is large.
  - args: {Q: [[[10], [0.1]]], K: [[[-12], [-12.1]]], V: [[[1], [2]]]}
  # No score is so low that a finite stand-in for -inf, such as -1e4, may be counted on to lie below it.
  - args: {Q: [[[900], [-950]]], K: [[[-100], [-90]]], V: [[[1], [2]]]}
  # Each exponential fits in float32, and their sum does not.
  - args: {Q: [[[1]]], K: [[[87.5], [87.75], [87.75], [87.5], [87.75]]], V: [[[1], [2], [3], [4], [5]]]}
hints:
  - Follow the shapes. The scores are (B, Sq, Sk), one for each pair of a query and a key.
  - "`@` multiplies the last two axes and keeps the batch. Swap the last two axes of `K` with `transpose(-2, -1)`; `.T` would reverse all three."
  - Scale before the softmax, by the width of a query and not of a value. Then ask along which axis of the scores the weights must sum to 1.

version: 1
title: Cross-attention
difficulty: medium
tags: [attention, heads, encoder-decoder]
order: 640
requires: [mha]
statement: |
  In cross-attention one sequence reads from another: a translation from its source, or an image
  from its prompt. The queries come from `x_q`. The keys and the values both come from `x_kv`,
  which may have another length.

  The module has four attributes, `W_q`, `W_k`, `W_v` and `W_o`. Each is an
  `nn.Linear(d_model, d_model)` with a bias, and the grader loads its weights into them by name.
  With `d = d_model // num_heads`, `forward(x_q, x_kv)` does this:

  1. Project `x_q` with `W_q`, and `x_kv` with `W_k` and with `W_v`.
  2. Cut each result into `num_heads` blocks of $d$ consecutive channels, one for each head.
  3. In each head, compute $\text{softmax}(q k^\top / \sqrt{d}) v$ over all the keys.
  4. Put the heads side by side again, in order, and apply `W_o`.

  Scores can be large enough to overflow a bare `exp`.
  There is no mask, since all of `x_kv` is known in advance, and no residual connection. The
  result is differentiated in both inputs and in all four layers.
signature: MultiHeadCrossAttention(d_model, num_heads)
kind: module
methods: ["forward(x_q, x_kv)"]
sizes:
  B: {min: 1, max: 3}
  Sq: {min: 1, max: 16}
  Sk: {min: 1, max: 16}
arguments:
  d_model: {type: integer, min: num_heads, max: 32, multiple_of: num_heads}
  num_heads: {type: integer, min: 1, max: 6}
  x_q: {type: array, shape: [B, Sq, d_model], about: The sequence that asks.}
  x_kv: {type: array, shape: [B, Sk, d_model], about: The sequence that is read.}
returns: "`forward` returns a float32 tensor of shape (B, Sq, d_model)."
setup: |
  model = MultiHeadCrossAttention(...)
  load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
steps: model(x_q, x_kv)
groups:
  equal lengths: {with: {num_heads: {min: 2}, Sk: {min: Sq, max: Sq}}}
  unequal lengths: {with: {num_heads: {min: 2}}, when: Sq != Sk}
  one head: {with: {num_heads: 1}, weight: 0.5}
  tiny and huge inputs:
    with: {x_q: {scale: [1e-3]}, x_kv: {scale: [1e-3, 1e7]}}
    # No two keys are alike: at a tie between huge scores, sound routes disagree.
    when: sort(x_kv[:, :, 0])[:, 1:] > sort(x_kv[:, :, 0])[:, :-1]
    cases: 24
  # Large scores get small values: weights taken as exp(s - logsumexp(s)) lose digits as s grows.
  large scores: {with: {x_q: {scale: [100, 1e4]}, x_kv: {scale: [0.2]}}, cases: 24}
  gradients: {with: {d_model: {max: 16}}, gradients: [x_q, x_kv, model.W_q, model.W_k, model.W_v, model.W_o], cases: 30}
examples:
  - args: {d_model: 2, num_heads: 1, x_q: [[[0, 0]]], x_kv: [[[1, 2], [3, 4], [8, 0]]]}
    steps: &identity |
      model = MultiHeadCrossAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      model(x_q, x_kv)
    output: [[[4.0, 2.0]]]
    explanation: The layers change nothing here. A zero query scores all three keys alike, and reads their mean.
  - args: {d_model: 2, num_heads: 2, x_q: [[[1, 0], [0, 1], [5, 5]]], x_kv: [[[3, 4]]]}
    steps: *identity
    output: [[[3.0, 4.0], [3.0, 4.0], [3.0, 4.0]]]
    explanation: There is only one token to read, so every query gets it. The result has the length of `x_q`.
  - args: {d_model: 4, num_heads: 2, x_q: [[[1, 1, 0, -1]]], x_kv: [[[1, 1, 0, 0], [0, 0, 1, 1]]]}
    steps: *identity
    output: [[[0.8044, 0.8044, 0.3302, 0.3302]]]
hints:
  - This is multi-head attention with `x_kv` given as both the keys' and the values' input.
  - There are two lengths. Split each tensor into heads by its own, and the scores come out as (B, num_heads, Sq, Sk).
  - A reshape alone mixes up tokens, so the head axis must be moved on the way in and moved back on the way out. The result has the length of `x_q`.

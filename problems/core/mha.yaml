version: 1
title: Multi-head attention
difficulty: medium
tags: [attention, heads, transformer]
order: 630
requires: [attention]
statement: |
  One softmax can look for only one thing at a time. Multi-head attention runs `num_heads` narrow
  attentions side by side, each on its own share of the channels, for the price of one wide one.

  The class has four attributes, `W_q`, `W_k`, `W_v` and `W_o`. Each is an
  `nn.Linear(d_model, d_model)` with a bias, and the grader loads its weights into them by name.
  With `d = d_model // num_heads`, `forward(Q, K, V)` does this:

  1. Project `Q` with `W_q`, `K` with `W_k` and `V` with `W_v`.
  2. Cut each result into `num_heads` blocks of $d$ consecutive channels, one for each head.
  3. In each head, compute $\text{softmax}(q k^\top / \sqrt{d}) v$ over all the keys, with no mask.
  4. Put the heads side by side again, in order, and apply `W_o`.

  The three inputs are separate tensors. `K` and `V` have one length, and `Q` may have another.

  Scores can be large enough to overflow a bare `exp`.
  The result is differentiated in the inputs and in all four layers.

  The class need not be an `nn.Module`: `forward` is called by name. `nn.MultiheadAttention` and
  its functional form are forbidden.
signature: MultiHeadAttention(d_model, num_heads)
kind: class
methods: ["forward(Q, K, V)"]
sizes:
  B: {min: 1, max: 3}
  Sq: {min: 1, max: 16}
  Sk: {min: 1, max: 16}
arguments:
  d_model: {type: integer, min: num_heads, max: 32, multiple_of: num_heads}
  num_heads: {type: integer, min: 1, max: 6}
  Q: {type: array, shape: [B, Sq, d_model], about: What the queries are made from.}
  K: {type: array, shape: [B, Sk, d_model], about: What the keys are made from.}
  V: {type: array, shape: [B, Sk, d_model], about: What the values are made from.}
returns: "`forward` returns a float32 tensor of shape (B, Sq, d_model)."
forbids: [multi_head_attention*]
setup: |
  model = MultiHeadAttention(...)
  load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
steps: model.forward(Q, K, V)
groups:
  several heads:
    with:
      num_heads: {min: 2}
      Sk: &Sk {type: either, options: [{type: computed, value: Sq}, {type: integer, min: 1, max: 16}]}
  one head: {with: {num_heads: 1, Sk: *Sk}, weight: 0.5}
  tiny and huge inputs: {with: {Sk: *Sk, Q: {scale: [1e-3, 1]}, K: {scale: [1e-3, 1]}, V: {scale: [1e-3, 1e4]}}, cases: 24}
  # Large scores get small values: weights taken as exp(s - logsumexp(s)) lose digits as s grows.
  large scores: {with: {Sk: *Sk, Q: {scale: [30, 100]}, V: {scale: [0.2]}}, cases: 24}
  gradients: {with: {Sk: *Sk, d_model: {max: 16}}, gradients: [Q, K, V, model.W_q, model.W_k, model.W_v, model.W_o], cases: 30}
edges:
  unequal lengths: Sq != Sk
examples:
  - args: {d_model: 2, num_heads: 2, Q: [[[1, -1]]], K: [[[1, 1], [0, 0]]], V: [[[1, 1], [0, 0]]]}
    steps: &identity |
      model = MultiHeadAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      model.forward(Q, K, V)
    output: [[[0.7311, 0.2689]]]
    explanation: The layers change nothing here, and each head has one channel. The first head's scores are $(1, 0)$ and the second's $(-1, 0)$, so they favour different keys.
  - args: {d_model: 2, num_heads: 1, Q: [[[1, -1]]], K: [[[1, 1], [0, 0]]], V: [[[1, 1], [0, 0]]]}
    steps: *identity
    output: [[[0.5, 0.5]]]
    explanation: With one head on the same inputs, the two channels cancel. Both keys score 0.
  - args: {d_model: 4, num_heads: 2, Q: [[[1, 1, 0, 0], [0, 0, 2, 0]]], K: [[[1, 1, 0, 0], [0, 0, 1, 1]]], V: [[[1, 2, 3, 4], [5, 6, 7, 8]]]}
    steps: *identity
    output: [[[1.7823, 2.7823, 5.0, 6.0], [3.0, 4.0, 6.2177, 7.2177]]]
hints:
  - Treat the heads as a second batch axis. On (B, num_heads, length, d) tensors, `@` attends in all of them at once.
  - Splitting takes two moves. Reshape the channels to (B, length, num_heads, d), then swap axes 1 and 2. Reshaping straight to the final shape mixes up tokens.
  - Scale by the root of d, not of d_model. Rejoining undoes the two moves in reverse order, and `W_o` comes after it. The keys need not have the queries' length.

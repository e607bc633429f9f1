version: 1
title: Grouped-query attention
difficulty: medium
tags: [attention, heads, inference]
order: 650
requires: [mha]
statement: |
  A model that generates text stores the keys and values of every past token, and they soon fill
  its memory. Grouped-query attention keeps all `num_heads` query heads, but lets each group of
  them share one of only `num_kv_heads` key and value heads.

  With `d = d_model // num_heads`, the class has four `nn.Linear` attributes, all with a bias. The
  grader loads its weights into them by name.

  - `W_q` and `W_o` map `d_model` channels to `d_model`.
  - `W_k` and `W_v` map `d_model` channels to `num_kv_heads * d`.

  `forward(x)` is self-attention with no mask. Project `x` with `W_q`, `W_k` and `W_v`, and cut
  each result into heads of $d$ consecutive channels. Query head `h` computes
  $\text{softmax}(q k^\top / \sqrt{d}) v$ with the key and value head

      h // (num_heads // num_kv_heads)

  so that **neighbouring** query heads share. Put the heads side by side again, in order, and
  apply `W_o`.

  Scores can be large enough to overflow a bare `exp`.
  The result is differentiated in `x` and in all four layers. The class need not be an
  `nn.Module`: `forward` is called by name.
signature: GroupQueryAttention(d_model, num_heads, num_kv_heads)
kind: class
methods: ["forward(x)"]
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 16}
arguments:
  d_model: {type: integer, min: num_heads, max: 48, multiple_of: num_heads}
  num_heads: {type: integer, min: num_kv_heads, max: 12, multiple_of: num_kv_heads}
  num_kv_heads: {type: integer, min: 1, max: 4}
  x: {type: array, shape: [B, S, d_model]}
returns: "`forward` returns a float32 tensor of shape (B, S, d_model)."
setup: |
  model = GroupQueryAttention(...)
  load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
steps: model.forward(x)
groups:
  several groups: {with: {num_kv_heads: {min: 2}, num_heads: {min: 2 * num_kv_heads}}, weight: 2}
  one shared head: {with: {num_kv_heads: 1, num_heads: {min: 2}}}
  no sharing: {with: {num_heads: {max: num_kv_heads}}, weight: 0.5}
  # Scores skip the thousands, where weights taken as exp(s - logsumexp(s)) lose digits.
  tiny and huge inputs: {with: {x: {scale: [1e-3, 2, 1e4]}}}
  gradients: {with: {num_heads: {max: 8}, d_model: {max: 18}}, gradients: [x, model.W_q, model.W_k, model.W_v, model.W_o], cases: 30}
examples:
  - args: {d_model: 4, num_heads: 4, num_kv_heads: 2, x: [[[1, 2, 3, 4]]]}
    steps: &identity |
      model = GroupQueryAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      model.forward(x)
    output: [[[1.0, 1.0, 2.0, 2.0]]]
    explanation: These `W_k` and `W_v` keep the first two channels, so the value heads hold 1 and 2. A lone token reads its own value. Query heads 0 and 1 read the first, and heads 2 and 3 the second.
  - args: {d_model: 2, num_heads: 2, num_kv_heads: 1, x: [[[1, -1], [0, 0]]]}
    steps: *identity
    output: [[[0.7311, 0.2689], [0.5, 0.5]]]
    explanation: Both heads use the keys and values $(1, 0)$. They still differ on the first token, because its queries are 1 and $-1$.
  - args: {d_model: 12, num_heads: 6, num_kv_heads: 2}
    steps: |
      model = GroupQueryAttention(...)
      list(model.W_k.weight.shape)
    output: [4, 12]
    explanation: Two heads of 2 channels each, made from 12 inputs.
hints:
  - Start from multi-head attention. Only the keys and values change, to (B, num_kv_heads, S, d).
  - Copy each key and value head until there are num_heads of them. For 4 query heads and 2 shared ones, the order is 0, 0, 1, 1.
  - Tiling the whole set of heads gives 0, 1, 0, 1, which has the right shape and the wrong pairs. Each head's copies must lie next to each other.

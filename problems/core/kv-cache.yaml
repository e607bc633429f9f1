version: 1
title: Attention with a KV cache
difficulty: hard
tags: [attention, masking, inference]
order: 670
requires: [causal-attention, mha]
statement: |
  A language model writes one token at a time. Under a causal mask the keys and values of earlier
  tokens never change, so it keeps them in a *cache* and projects only what is new.

  The module has four attributes, `W_q`, `W_k`, `W_v` and `W_o`. Each is an
  `nn.Linear(d_model, d_model)` with a bias, and the grader loads its weights into them by name.
  Let `d = d_model // num_heads`.

  `forward(x, cache=None)` gets $S$ new tokens in `x`. `cache` is None, or a pair `(K, V)` that
  holds $P$ earlier tokens, each tensor of shape (B, num_heads, P, d).

  1. Project `x` with `W_q`, `W_k` and `W_v`, and cut each result into `num_heads` blocks of $d$
     consecutive channels, one for each head.
  2. Put the new keys and values **after** the cached ones.
  3. In each head, compute $\text{softmax}(q k^\top / \sqrt{d}) v$. New token $i$, counted from
     0, sees the keys $0, \dots, P + i$. This holds for any $S$, with a cache or without.
  4. Put the heads side by side again, in order, and apply `W_o`.

  Return `(output, (K, V))`, where the pair is the cache for the next call. The module itself
  remembers nothing, and leaves the cache that it was given unchanged. However a sequence is cut
  into chunks, its outputs are the same.

  Scores can be large enough to overflow a bare `exp`.
  All three results are differentiated in `x`, the given cache and the layers, so detach nothing.
signature: KVCacheAttention(d_model, num_heads)
kind: module
methods: ["forward(x, cache=None)"]
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 12}
  P: {min: 1, max: 12}
arguments:
  d_model: {type: integer, min: num_heads, max: 16, multiple_of: num_heads}
  num_heads: {type: integer, min: 1, max: 4}
  x: {type: array, shape: [B, S, d_model], about: The new tokens.}
  past_K: {type: array, shape: [B, num_heads, P, d_model // num_heads], about: The keys of a given cache.}
  past_V: {type: array, shape: [B, num_heads, P, d_model // num_heads], about: The values of a given cache.}
returns: "`forward` returns `(output, (K, V))`: float32 tensors, `output` of shape (B, S, d_model), and `K` and `V` of shape (B, num_heads, P + S, d)."
setup: |
  model = KVCacheAttention(...)
  load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
steps: |
  output, (K, V) = model(x, (past_K, past_V))
  output, K, V
groups:
  no cache:
    steps: |
      output, (K, V) = model(x)
      output, K, V
  one new token: {with: {S: 1}}
  several new tokens: {with: {S: {min: 2}}}
  chunks of one sequence:
    with: {S: {min: 3}}
    steps: |
      first, cache = model(x[:, :1], cache=None)
      second, cache = model(x[:, 1:-1], cache=cache)
      third, cache = model(x[:, -1:], cache=cache)
      whole, _ = model(x)
      first, second, third, whole
    cases: 24
  tiny and huge inputs: {with: {x: {scale: [1e-3, 2]}, past_K: {scale: [1e-3, 1]}, past_V: {scale: [1e-3, 1e4]}}, cases: 16, weight: 0.5}
  # Large enough to overflow exp, yet a finite mask such as -1e9 still hides a key.
  large scores: {with: {past_K: {scale: [60]}, past_V: {scale: [0.2]}}, cases: 16, weight: 0.5}
  gradients: {with: {d_model: {max: 12}}, gradients: [x, past_K, past_V, model.W_q, model.W_k, model.W_v, model.W_o], cases: 24}
examples:
  - args: {d_model: 2, num_heads: 1, x: [[[1, 0], [0, 1]]]}
    steps: |
      model = KVCacheAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      output, (K, V) = model(x)
      output
    output: [[[1.0, 0.0], [0.3302, 0.6698]]]
    explanation: The layers change nothing here. With no cache this is causal attention, so the first token sees only itself.
  - args: {d_model: 1, num_heads: 1, x: [[[0], [0]]], past_K: [[[[1], [2]]]], past_V: [[[[4], [8]]]]}
    steps: |
      model = KVCacheAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      output, (K, V) = model(x, (past_K, past_V))
      output
    output: [[[4.0], [3.0]]]
    explanation: Zero queries score all keys alike. The first new token averages the values $(4, 8, 0)$, and the second $(4, 8, 0, 0)$.
  - args: {d_model: 2, num_heads: 2, x: [[[5, 6]]], past_K: [[[[1]], [[2]]]], past_V: [[[[3]], [[4]]]]}
    steps: |
      model = KVCacheAttention(...)
      for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
          nn.init.eye_(layer.weight)
          nn.init.zeros_(layer.bias)
      output, (K, V) = model(x, (past_K, past_V))
      K
    output: [[[[1.0], [5.0]], [[2.0], [6.0]]]]
    explanation: Each head's new key comes after its cached one.
regressions:
  # Two continuations of one prefix, as in a beam search.
  - args: {d_model: 2, num_heads: 1, x: [[[1, 2], [0, -1], [3, 1], [-2, 1]]]}
    steps: |
      model = KVCacheAttention(...)
      load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
      with torch.no_grad():
          _, prefix = model(x[:, :2])
          _, (K, V) = model(x[:, 2:3], prefix)
          other, _ = model(x[:, 3:], prefix)
      K, V, other
  # The cache grows past any length that one call gives it.
  - args: {d_model: 2, num_heads: 1, x: [[[1, 2], [0, -1], [3, 1], [-2, 1]]]}
    steps: |
      model = KVCacheAttention(...)
      load_weights(model.W_q, model.W_k, model.W_v, model.W_o, seed=seed)
      cache = None
      for turn in range(11):
          output, cache = model((turn + x).sin().repeat(1, 3, 1), cache)
      output, cache[0].shape
  # A visible score that lies below a mask of -1e4.
  - args: {d_model: 1, num_heads: 1, x: [[[150], [1]]]}
    steps: |
      model = KVCacheAttention(...)
      for layer, sign in ((model.W_q, 1), (model.W_k, -1), (model.W_v, 1), (model.W_o, 1)):
          nn.init.constant_(layer.weight, sign)
          nn.init.zeros_(layer.bias)
      model(x)[0]
hints:
  - Split into heads first, so that the new keys and values have the cache's layout. They join it along the axis of tokens.
  - The scores are S by P + S, not square. One new token needs no mask, but several do, even with a cache.
  - New token i is at position P + i, not i. The usual triangle starts at the top left corner, and so hides most of the cache. Where must its diagonal end?

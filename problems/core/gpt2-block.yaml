version: 1
title: GPT-2 block
difficulty: hard
tags: [attention, transformer, residual]
order: 680
requires: [causal-attention, mha, layernorm, gelu]
statement: |
  GPT-2 is a stack of this one block. Attention moves information between tokens, and an MLP then
  works on each token alone. Each of the two reads a *normalised* copy of the stream and adds its
  result to the stream itself, which leaves gradients a clear path through a deep stack:

  $$h = x + \text{attention}(\text{ln1}(x)), \qquad \text{out} = h + \text{mlp}(\text{ln2}(h)).$$

  The grader loads its weights into these attributes of the block, by name. Every linear layer has
  a bias.

  - `ln1` and `ln2` are each an `nn.LayerNorm(d_model)`, with its defaults.
  - `W_q`, `W_k`, `W_v` and `W_o` are each an `nn.Linear(d_model, d_model)`.
  - `mlp` is an `nn.Sequential` of `nn.Linear(d_model, 4 * d_model)`, the exact GELU (not the tanh
    approximation that the released GPT-2 has) and `nn.Linear(4 * d_model, d_model)`.

  The attention is causal multi-head self-attention. Project with `W_q`, `W_k` and `W_v`, and cut
  each result into `num_heads` blocks of `d = d_model // num_heads` consecutive channels. Each head
  computes $\text{softmax}(q k^\top / \sqrt{d}) v$, where query $i$ sees only the keys
  $j \le i$. Put the heads side by side again, in order, and apply `W_o`.

  There is no dropout. The result is differentiated in `x` and in every weight.
signature: GPT2Block(d_model, num_heads)
kind: module
methods: ["forward(x)"]
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 24}
arguments:
  d_model: {type: integer, min: 2, max: 24, multiple_of: num_heads}
  num_heads: {type: integer, min: 1, max: 4}
  x: {type: array, shape: [B, S, d_model]}
returns: "`forward` returns a float32 tensor of shape (B, S, d_model)."
setup: |
  model = GPT2Block(...)
  load_weights(model.ln1, model.W_q, model.W_k, model.W_v, model.W_o, model.ln2, model.mlp, seed=seed)
steps: model(x)
groups:
  several heads: {with: {num_heads: {min: 2}, S: {min: 2}}, weight: 2}
  one head: {with: {num_heads: 1, S: {min: 2}}}
  one token: {with: {S: 1}}
  tiny and huge inputs: {with: {x: {scale: [1e-3, 1e-2, 100, 1e4]}}}
  gradients:
    with: {d_model: {min: 4, max: 12}, S: {max: 8}}
    gradients: [x, model.ln1, model.W_q, model.W_k, model.W_v, model.W_o, model.ln2, model.mlp]
    cases: 20
examples:
  - args: {d_model: 2, num_heads: 1, x: [[[1, 2], [3, 5]]]}
    steps: |
      model = GPT2Block(...)
      for weight in model.parameters():
          weight.data[:] = 0
      model(x)
    output: [[[1.0, 2.0], [3.0, 5.0]]]
    explanation: With all weights zero, both branches add nothing, and `x` passes straight through.
  - args: {d_model: 2, num_heads: 1, x: [[[1, 3]]]}
    steps: &identity |
      model = GPT2Block(...)
      for layer in linears(model):
          layer.weight.data[:] = torch.eye(*layer.weight.shape)
          layer.bias.data[:] = 0
      model(x)
    output: [[[-0.1587, 4.8413]]]
    explanation: "`ln1` gives $(-1, 1)$, and a lone token reads its own value, so $h = (0, 4)$. `ln2` gives $(-1, 1)$ again, and the MLP adds its GELU, $(-0.1587, 0.8413)$."
  - args: {d_model: 2, num_heads: 2, x: [[[1, 3], [4, 0]]]}
    steps: *identity
    output: [[[-0.1587, 4.8413], [5.6029, -0.9202]]]
    explanation: The first token cannot see the second, so its result is the same as before.
hints:
  - Write the attention as a method of its own. `forward` is then the two formulas, one line each.
  - Normalise only what goes into a branch. What the branch is added to is never normalised.
  - In the attention, split to (B, num_heads, S, d), put `-inf` above the diagonal of the (S, S) scores, and transpose back before you rejoin. `nn.GELU()` is exact by default.

version: 1
title: SwiGLU feed-forward block
difficulty: easy
tags: [layer, transformer, gating]
order: 500
requires: [linear]
statement: |
  A transformer's feed-forward block widens each token, bends it, and narrows it again. *SwiGLU*
  widens it twice: one copy carries the values, and the other is a *gate* that says how much of
  each channel gets through.

  $$y = \text{down}(\text{SiLU}(\text{gate}(x)) \odot \text{up}(x)), \qquad \text{SiLU}(z) = \frac{z}{1 + e^{-z}}$$

  Here $\odot$ multiplies element by element. Write an `nn.Module` with three layers, each with a
  bias. The grader overwrites their weights.

  | attribute | layer |
  |---|---|
  | `gate_proj` | `nn.Linear(d_model, d_ff)` |
  | `up_proj` | `nn.Linear(d_model, d_ff)` |
  | `down_proj` | `nn.Linear(d_ff, d_model)` |

  `forward(x)` acts on the last axis of `x`. The gradients of `x` and of all three layers are
  compared, and must stay finite for huge inputs. `F.silu` is allowed.
signature: SwiGLUMLP(d_model, d_ff)
kind: module
methods: [forward(x)]
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 8}
arguments:
  d_model: {type: integer, min: 1, max: 32, about: The width of a token.}
  d_ff: {type: integer, min: 1, max: 64, about: The width inside the block.}
  x: {type: array, shape: [..., d_model]}
returns: "`forward` gives a float32 tensor of the shape of `x`."
setup: |
  model = SwiGLUMLP(...)
  load_weights(model.gate_proj, model.up_proj, model.down_proj, seed=seed)
steps: model(x)
groups:
  a batch of sequences: {with: {x: {shape: [[B, S, d_model], [..., d_model], [..., B, d_model]]}}}
  gradients: {gradients: [x, model.gate_proj, model.up_proj, model.down_proj]}
  tiny and huge inputs: {with: {x: {scale: [1e-4, 100, 1e4]}}, gradients: [x], cases: 30}
edges:
  non-contiguous input: strided
  any leading axes: x.ndim != 3
examples:
  - args: {d_model: 1, d_ff: 1, x: [[[-1], [0], [1]]]}
    steps: |
      model = SwiGLUMLP(...)
      for layer, weight in (model.gate_proj, 1), (model.up_proj, 10), (model.down_proj, 1):
          layer.weight.data[:] = weight
          layer.bias.data[:] = 0
      model(x)
    output: [[[2.689414], [0], [7.310586]]]
    explanation: These weights make the block $\text{SiLU}(x) \cdot 10x$, and $\text{SiLU}(1) = 0.7311$.
  - args: {d_model: 2, d_ff: 3, x: [[1, 2], [30, 40]]}
    steps: |
      model = SwiGLUMLP(...)
      model.gate_proj.weight.data[:] = 0
      model.gate_proj.bias.data[:] = 0
      model.down_proj.bias.data[:] = torch.tensor([5, 6])
      model(x)
    output: [[5, 6], [5, 6]]
    explanation: A gate of zeros lets nothing through, so only the last bias is left.
  - args: {d_model: 2, d_ff: 3}
    steps: |
      model = SwiGLUMLP(...)
      [list(layer.weight.shape) for layer in (model.gate_proj, model.up_proj, model.down_proj)]
    output: [[3, 2], [3, 2], [2, 3]]
hints:
  - Both widening layers read the same `x`. They run side by side, not one after the other.
  - Only the gate goes through SiLU. The output of `up_proj` stays linear.
  - The two wide results are multiplied, not added, before they are narrowed. SiLU typed in as the fraction overflows for a very negative gate, and its gradient becomes NaN.

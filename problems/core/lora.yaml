version: 1
title: LoRA
difficulty: medium
tags: [layer, fine-tuning, initialisation]
order: 510
requires: [linear]
statement: |
  Fine-tuning every weight of a large layer is costly. *Low-rank adaptation* freezes the layer and
  learns a correction that is the product of two thin matrices, $A$ and $B$:

  $$y = \text{linear}(x) + \frac{\text{alpha}}{\text{rank}} \, x A^T B^T.$$

  Write an `nn.Module` with these attributes.

  | attribute | what it is | starts as |
  |---|---|---|
  | `linear` | `nn.Linear(in_features, out_features)`; its weight and bias are frozen, so they do not require gradients | anything |
  | `lora_A` | a trainable `nn.Parameter` of shape (`rank`, `in_features`) | random, at any scale |
  | `lora_B` | a trainable `nn.Parameter` of shape (`out_features`, `rank`) | zeros |

  With $B$ at zero, the new layer starts out equal to the old one. If $A$ were zero too, neither
  would ever get a gradient.

  `forward(x)` acts on the last axis of `x`. The grader overwrites all the weights, and compares
  the gradients of `x`, `lora_A` and `lora_B`. The gradient of `x` flows through the frozen layer
  as well.
signature: LoRALinear(in_features, out_features, rank, alpha=1.0)
kind: module
methods: [forward(x)]
sizes:
  B: {min: 1, max: 8}
arguments:
  in_features: {type: integer, min: 1, max: 48}
  out_features: {type: integer, min: 1, max: 48}
  rank: {type: integer, min: 1, max: 16}
  alpha: {type: number, min: 0.1, max: 32, typical: [2, 16], about: The strength of the correction.}
  x: {type: array, shape: [..., in_features], scale: [1, 1e-3, 1000]}
returns: "`forward` gives a float32 tensor of shape (..., out_features)."
setup: |
  model = LoRALinear(...)
  load_weights(model.linear, model.lora_A, model.lora_B, seed=seed)
steps: model(x)
groups:
  a batch of vectors: {with: {x: {shape: [[B, in_features], [..., in_features], [..., B, in_features]], scale: [1, 1e-3, 1000, 1e15]}}}
  gradients: {gradients: [x, model.lora_A, model.lora_B]}
  what is trained:
    steps: |
      model.linear.weight.requires_grad
      model.linear.bias.requires_grad
      isinstance(model.lora_A, nn.Parameter) and model.lora_A.requires_grad
      isinstance(model.lora_B, nn.Parameter) and model.lora_B.requires_grad
    cases: 4
  starting values:
    with: {in_features: {min: 16}, rank: {min: 4}}
    setup: model = LoRALinear(...)
    steps: model.lora_A, model.lora_B
    check: starts_as_stated
    cases: 4
edges:
  non-contiguous input: strided
  any leading axes: x.ndim != 2
examples:
  - args: {in_features: 2, out_features: 2, rank: 1, alpha: 2, x: [[1, 2]]}
    steps: |
      model = LoRALinear(...)
      model.linear.weight.data[:] = torch.eye(2)
      model.linear.bias.data[:] = 0
      model.lora_A.data[:] = torch.tensor([[1, 1]])
      model.lora_B.data[:] = torch.tensor([[10], [100]])
      model(x)
    output: [[61, 602]]
    explanation: $A$ narrows the input to the one number 3, and $B$ widens that to $(30, 300)$. It is doubled and added to $(1, 2)$.
  - args: {in_features: 2, out_features: 3, rank: 2, x: [1, 2]}
    steps: |
      model = LoRALinear(...)
      model.linear.weight.data[:] = 1
      model.linear.bias.data[:] = torch.tensor([0, 10, 20])
      model(x)
    output: [3, 13, 23]
    explanation: In a new layer $B$ is zero, so only `linear` counts.
  - args: {in_features: 40, out_features: 30, rank: 2}
    steps: |
      model = LoRALinear(...)
      sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
    output: 140
    explanation: Only $2 \cdot 40 + 30 \cdot 2$ numbers are trained. The frozen layer has 1230.
hints:
  - "`self.linear.requires_grad_(False)` freezes the weight and the bias together."
  - Do not freeze it with `torch.no_grad()` or `detach` in `forward`. That would cut the gradient of `x` too.
  - Follow the widths of the correction, from `in_features` to `rank` to `out_features`. Both matrices are stored as (out, in), like a linear layer's weight. Only the correction is scaled.
equivalent:
  'torch.randn -> torch.rand': Any random start passes.
blind_spots:
  starting values:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.

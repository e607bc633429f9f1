version: 1
title: Linear layer
difficulty: easy
tags: [layer, initialisation, autograd]
order: 430
statement: |
  Most of a network's weights sit in linear layers. Build one from bare tensors, as a plain class
  that needs no base. Its method `forward(x)` maps the last axis of `x` from `in_features` to
  `out_features` channels, whatever axes come before it:

  $$y = x W^T + b.$$

  | attribute | shape | starts as |
  |---|---|---|
  | `weight`, $W$ | (`out_features`, `in_features`) | independent normal draws of mean 0 and standard deviation $1/\sqrt{n}$, where $n$ is `in_features` |
  | `bias`, $b$ | (`out_features`,) | zeros |

  Each output adds up $n$ terms, so this start keeps the outputs about as large as the inputs. It
  is checked statistically.

  Both attributes must require gradients and be *leaves*: tensors that autograd does not see as
  the result of an operation. Only a leaf gets a `.grad` without asking, and only a leaf has no old
  graph behind it for a second backward pass to trip on. The grader overwrites their values, and
  compares the gradients of `x`, `weight` and `bias`.

  `nn.Linear` and `F.linear` are forbidden.
signature: SimpleLinear(in_features, out_features)
kind: class
methods: [forward(x)]
sizes:
  B: {min: 1, max: 8}
arguments:
  in_features: {type: integer, min: 1, max: 64}
  out_features: {type: integer, min: 1, max: 64}
  x: {type: array, shape: [..., in_features], scale: [1, 1e-3, 1000]}
returns: "`forward` gives a float32 tensor of shape (..., out_features)."
forbids: [linear]
setup: |
  model = SimpleLinear(...)
  load_weights(model.weight, model.bias, seed=seed)
steps: model.forward(x)
groups:
  a batch of vectors: {with: {x: {shape: [[B, in_features], [..., in_features], [..., B, in_features]], scale: [1, 1e-3, 1000, 1e15]}}}
  gradients: {gradients: [x, model.weight, model.bias]}
  trainable leaves:
    steps: |
      model.weight.requires_grad
      model.weight.is_leaf
      model.bias.requires_grad
      model.bias.is_leaf
    cases: 4
  starting values:
    with:
      in_features: {max: 512, spread: log}
      out_features: {type: computed, value: 4096 // in_features}
    setup: model = SimpleLinear(...)
    steps: model.weight, model.bias
    check: starts_as_stated
    cases: 8
edges:
  non-contiguous input: strided
  any leading axes: x.ndim != 2
examples:
  - args: {in_features: 2, out_features: 3, x: [[1, 2]]}
    steps: |
      model = SimpleLinear(...)
      model.weight.data[:] = torch.tensor([[1, 0], [0, 1], [1, 1]])
      model.bias.data[:] = torch.tensor([10, 20, 30])
      model.forward(x)
    output: [[11, 22, 33]]
    explanation: Each row of `weight` makes one output. The last is $1 \cdot 1 + 1 \cdot 2 + 30$.
  - args: {in_features: 3, out_features: 1, x: [4, 5, 6]}
    steps: |
      model = SimpleLinear(...)
      model.weight.data[:] = torch.tensor([[1, 0, -1]])
      model.forward(x)
    output: [-2]
    explanation: The input may be a single vector. The bias is still zero here.
  - args: {in_features: 4, out_features: 2}
    steps: |
      model = SimpleLinear(...)
      model.bias
    output: [0, 0]
hints:
  - The operator `@` treats all but the last axis of `x` as a batch, so no reshaping is needed.
  - "`torch.randn(..., requires_grad=True) / 2` is not a leaf: it is the result of a division."
  - Finish all arithmetic on the starting values before you ask for gradients. In `forward`, mind that `weight` has one row for each output.
blind_spots:
  starting values:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.

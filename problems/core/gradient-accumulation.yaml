version: 1
title: Gradient accumulation
difficulty: easy
tags: [training, gradients, optimiser, memory]
order: 830
statement: |
  When a batch is too large for memory, cut it into $n$ micro-batches. `backward()` *adds* to each
  `.grad` and then frees the activations, so the gradient of the mean loss can be collected one
  micro-batch at a time:

  $$L = \frac{1}{n} \sum_i \text{loss\_fn}(\text{model}(x_i), y_i).$$

  Make one training step in this way:

  1. Clear any gradients left from before.
  2. For each pair `(x, y)`, backpropagate `loss_fn(model(x), y) / n` **separately**. One backward
     pass over the sum would hold all the activations at once, which defeats the purpose.
  3. Step the optimizer once.

  Every micro-batch has the weight $1/n$, even when their sizes differ. Return $L$, as it was before
  the step. The model's weights afterwards are compared too.
signature: accumulated_step(model, optimizer, loss_fn, micro_batches)
sizes:
  I: {min: 1, max: 6}
  O: {min: 1, max: 6}
arguments:
  model: {type: python, code: "nn.Linear(I, O)", about: An `nn.Module`. Every one of its parameters gets a gradient.}
  optimizer:
    type: python
    code: "torch.optim.SGD(model.parameters(), lr=lr)"
    about: A `torch.optim` optimiser of the model's parameters.
  loss_fn: {type: python, code: [F.mse_loss, "nn.MSELoss(reduction='sum')"], about: From a prediction and a target to a 0-d tensor.}
  micro_batches:
    type: python
    code: "list(zip(x.split(sizes), y.split(sizes)))"
    about: A list of one or more pairs `(x, y)`.
  lr: {type: float, min: 0.01, max: 0.5}
  sizes: {type: list, of: {type: integer, min: 1, max: 5}, length: [1, 3]}
  n: {type: integer, min: 1, max: 4}
  B: {type: integer, min: 1, max: 5}
  x: {type: array, shape: [sum(sizes), I], scale: [1, 1e-3, 10]}
  y: {type: array, shape: [sum(sizes), O]}
returns: The mean loss, a Python float or a 0-d tensor.
# The first optimiser that a process makes takes seconds to import torch's compiler.
limits: {seconds: 10}
setup: |
  load_weights(model, seed=seed)
steps: |
  accumulated_step(...)
  list(model.parameters())
groups:
  equal sizes: {with: {sizes: {type: computed, value: "[B] * n"}}, weight: 2, cases: 60}
  unequal sizes: {when: max(sizes) > min(sizes), cases: 44}
  stale gradients:
    setup: |
      load_weights(model, seed=seed)
      for p in model.parameters():
          p.grad = torch.ones_like(p)
    cases: 50
  separate backward passes:
    steps: |
      passes = []
      hook = model.weight.register_hook(passes.append)
      accumulated_step(...)
      {"backward passes": len(passes)}
    cases: 30
  classifier with momentum:
    with:
      model: {code: "nn.Sequential(nn.Linear(I, 4), nn.Tanh(), nn.Linear(4, O + 1))"}
      optimizer: {code: "torch.optim.SGD(model.parameters(), lr=lr, momentum=0.9, weight_decay=0.1)"}
      loss_fn: {code: F.cross_entropy}
      y: {type: array, shape: [sum(sizes)], dtype: int64, min: 0, max: O}
    steps: |
      accumulated_step(...)
      accumulated_step(...)
      list(model.parameters())
    cases: 12
  many micro-batches: {with: {sizes: {type: computed, value: "[2] * (17 if n < 4 else 67)"}}, cases: 3}
examples:
  - args: {model: "nn.Linear(1, 1, bias=False)", loss_fn: F.mse_loss, lr: 0.1, sizes: [1, 1], x: [[1], [2]], y: [[0], [0]]}
    steps: |
      nn.init.ones_(model.weight)
      accumulated_step(...), model.weight
    output: [2.5, [[0.5]]]
    explanation: The losses are 1 and 4 and their gradients 2 and 8. The mean gradient is 5, so the weight falls from 1 to 0.5.
  - args: {model: "nn.Linear(1, 1, bias=False)", loss_fn: F.mse_loss, lr: 0.1, sizes: [1, 2], x: [[1], [2], [2]], y: [[0], [0], [0]]}
    steps: |
      nn.init.ones_(model.weight)
      accumulated_step(...), model.weight
    output: [2.5, [[0.5]]]
    explanation: The second micro-batch is now twice as large, but it still counts for a half.
  - args: {model: "nn.Linear(1, 1, bias=False)", loss_fn: F.mse_loss, lr: 0.1, sizes: [1], x: [[1]], y: [[3]]}
    steps: |
      nn.init.ones_(model.weight)
      model.weight.grad = torch.full_like(model.weight, 99)
      accumulated_step(...), model.weight
    output: [4.0, [[1.4]]]
regressions:
  # One tensor of inputs is in two micro-batches.
  - args: {model: "nn.Linear(1, 1, bias=False)", loss_fn: F.mse_loss, lr: 0.1, sizes: [1], x: [[1]], y: [[3]]}
    steps: |
      nn.init.ones_(model.weight)
      accumulated_step(model, optimizer, loss_fn, [(x, y), (x, 2 * y)]), model.weight
  # The loss is 0, and the weights still decay. Then it is negative.
  - args: {model: "nn.Linear(1, 1, bias=False)", optimizer: "torch.optim.SGD(model.parameters(), lr=lr, weight_decay=0.5)", loss_fn: F.mse_loss, lr: 0.1, sizes: [1, 1], x: [[1], [2]], y: [[1], [2]]}
    steps: &from_one |
      nn.init.ones_(model.weight)
      accumulated_step(...), model.weight
  - args: {model: "nn.Linear(1, 1, bias=False)", loss_fn: "lambda out, y: -(out * y).mean()", lr: 0.1, sizes: [1, 1], x: [[1], [2]], y: [[3], [1]]}
    steps: *from_one
  # The model's mode is the caller's to choose.
  - args: {model: "nn.Sequential(nn.BatchNorm1d(1)).eval()", loss_fn: F.mse_loss, lr: 0.1, sizes: [2], x: [[2], [4]], y: [[0], [1]]}
    steps: accumulated_step(...), list(model.parameters())
hints:
  - Only the forward and backward passes belong inside the loop.
  - Gradients add up until they are cleared. Think about where clearing and stepping belong, if each happens once.
  - The weight $1/n$ must reach both the gradient and the number that you return, and each of them only once.

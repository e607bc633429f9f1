version: 1
title: Gradient clipping
difficulty: easy
tags: [training, gradients, in-place]
order: 820
statement: |
  One bad batch can give a gradient so long that a single step wrecks the model. Clipping shortens
  it and keeps its direction. Treat the `.grad` of all the parameters as one long vector $g$, and let

  $$n = \sqrt{\sum_i g_i^2}, \qquad c = \frac{\text{max\_norm}}{n + 10^{-6}}.$$

  If $c < 1$, multiply each `.grad` by $c$ **in place**: whoever holds that tensor must see the
  change. Otherwise leave them alone. Either way return $n$, the norm *before* clipping.

  - `parameters` is any iterable of tensors. It may be a generator, as `model.parameters()` is,
    and a generator can be read only once.
  - Skip a parameter whose `.grad` is None. At least one has a gradient.
  - The parameters' own values must not change.

  `nn.utils.clip_grad_norm_` is forbidden.
signature: clip_grad_norm(parameters, max_norm)
sizes:
  A: {min: 1, max: 40}
  B: {min: 1, max: 40}
arguments:
  parameters: {type: python, code: weights, about: "A list, a tuple or a generator of tensors."}
  max_norm: {type: number, min: 0.1, max: 100, typical: [1]}
  grads:
    type: list
    of: {type: array, shape: [[A], [A, B], [B], []], scale: [1, 0.1, 10]}
    length: [1, 4]
    about: The gradients that the grader attaches, one to each parameter.
  weights: {type: python, code: "[nn.Parameter(torch.ones_like(g)) for g in grads]"}
  place: {type: integer, min: 0, max: len(grads)}
  norm: {type: computed, value: "sqrt(sum((g * g).sum() for g in grads))"}
returns: The norm before clipping, a Python float or a 0-d tensor.
changes: [grads]
forbids: [clip_grad_norm]
tolerance: relative
setup: |
  for p, g in zip(weights, grads):
      p.grad = g
steps: |
  clip_grad_norm(...)
  [p.grad for p in weights]
groups:
  long gradients: {when: norm > max_norm, weight: 2}
  short gradients: {when: norm < max_norm}
  in place:
    when: norm > max_norm
    steps: |
      clip_grad_norm(...)
      grads
  tiny and huge gradients:
    with:
      grads: {of: {type: array, shape: [[A], [A, B]], scale: [1e-9, 1e-4, 1e4, 1e12, 0]}, length: [1, 2]}
  generators and tuples:
    with: {parameters: {code: ["(p for p in weights)", "iter(weights)", "tuple(weights)"]}}
  missing gradients:
    steps: |
      unused = nn.Parameter(torch.ones(2, device=device))
      clip_grad_norm([*weights[:place], unused, *weights[place:]], max_norm)
      [p.grad for p in weights]
      unused.grad is None
edges:
  0-d parameters: any(g.ndim == 0 for g in grads)
  non-contiguous gradients: strided
examples:
  - args: {grads: [[3], [4]], max_norm: 1}
    output: [[0.6], [0.8]]
    explanation: Together the gradients have norm $\sqrt{3^2 + 4^2} = 5$, so the call returns 5.0 and both shrink to a fifth.
  - args: {grads: [[0.3, -0.4]], max_norm: 2}
    output: [[0.3, -0.4]]
    explanation: The norm, 0.5, is within the limit. Clipping never lengthens a gradient.
  - args: {grads: [[[1, 2], [2, 4]], [12, 0]], max_norm: 6.5}
    steps: |
      for p, g in zip(weights, grads):
          p.grad = g
      clip_grad_norm(weights, max_norm)
    output: 13.0
regressions:
  # A parameter that was frozen after it got its gradient.
  - args: {grads: [[3], [4]], max_norm: 1}
    steps: |
      for p, g in zip(weights, grads):
          p.grad = g
      _ = weights[0].requires_grad_(False)
      clip_grad_norm(weights, max_norm), [p.grad for p in weights]
  # Gradients that are views of one buffer, as in distributed training.
  - args: {grads: [[3], [4]], max_norm: 1}
    steps: |
      for p, g in zip(weights, torch.cat(grads).split(1)):
          p.grad = g
      clip_grad_norm(weights, max_norm), [p.grad for p in weights]
  # Each gradient is within the limit, and together they are not.
  - args: {grads: [[1, 1], [1, 1], [1, 1], [1, 1]], max_norm: 2}
hints:
  - You need two passes, one to measure and one to scale. Collect the gradients in a list first.
  - Norms do not add, but their squares do. There is one square root, at the very end.
  - Assigning to `.grad` puts a new tensor there and leaves the old one as it was. Methods whose names end in an underscore work in place.
equivalent:
  'factor < 1 -> factor <= 1': Multiplying by 1 changes nothing.

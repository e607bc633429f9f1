version: 1
title: Adam
difficulty: medium
tags: [training, optimiser, in-place, state]
order: 850
requires: [gradient-clipping]
statement: |
  Plain gradient descent takes long steps where the gradient is large and hardly moves where it is
  small. Adam gives every element a step of about `lr`, by dividing a running mean of its gradient
  by the root of a running mean of its square.

  Write a plain class; it needs no base. Each parameter $p$ has its own $m$ and $v$, which start at
  zero. With $(\beta_1, \beta_2)$ = `betas` and $g$ = `p.grad`, the $t$-th call of `step()`, counting
  from 1, does this element by element:

  $$m \leftarrow \beta_1 m + (1 - \beta_1) g, \qquad v \leftarrow \beta_2 v + (1 - \beta_2) g^2$$

  $$p \leftarrow p - \text{lr} \cdot \frac{m / (1 - \beta_1^t)}{\sqrt{v / (1 - \beta_2^t)} + \text{eps}}$$

  The divisions by $1 - \beta^t$ make up for the start at zero, which would bias the early means.

  - `params` is any iterable of tensors. It may be a generator, which can be read only once.
  - `step()` changes the parameters **in place**, unseen by autograd, and leaves their `.grad` alone.
  - It skips a parameter whose `.grad` is None: that $p$, $m$ and $v$ stay as they are. But $t$
    counts the calls of `step()` and is shared by all, unlike PyTorch's.
  - `zero_grad()` leaves each existing gradient as zeros, **not None**. A None stays None.

  All of `torch.optim` is forbidden, its `Optimizer` base class included.
signature: MyAdam(params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8)
kind: class
methods: [step(), zero_grad()]
sizes:
  D: {min: 1, max: 6}
  T: {min: 1, max: 4, about: The number of steps. A few runs take 40.}
arguments:
  params: {type: python, code: "[w, b]", about: "A list, a tuple or a generator of tensors."}
  lr: {type: float, min: 1e-3, max: 0.3}
  betas:
    type: tuple
    items: [{type: float, min: 0, max: 0.99, typical: [0.9]}, {type: float, min: 0.5, max: 0.999, typical: [0.999]}]
  eps: {type: float, min: 1e-10, max: 0.01}
  w: {type: array, shape: [..., D], scale: [1, 0.01]}
  b: {type: array, shape: [D]}
  w_grads: {type: array, shape: [T, ..., D]}
  b_grads: {type: array, shape: [T, D]}
  present: {type: array, shape: [T, 2], dtype: bool}
returns: Nothing. The parameters and their gradients are compared afterwards.
changes: [params, w, b]
forbids: [torch.optim]
setup: |
  w.requires_grad = b.requires_grad = True
  optimizer = MyAdam(...)
steps: |
  for t in range(T):
      w.grad, b.grad = w_grads[t].clone(), b_grads[t].clone()
      optimizer.step()
  w, b
groups:
  first step:
    with: {T: 1}
    steps: |
      w.grad, b.grad = w_grads[0].clone(), b_grads[0].clone()
      optimizer.step()
      w, b
      w.grad, b.grad
      w.requires_grad, w.is_leaf
    cases: 70
  later steps: {when: T > 1, weight: 2, cases: 30}
  long run: {with: {T: 40}, cases: 2}
  zero_grad:
    with: {T: 2}
    steps: |
      for t in range(T):
          ((w * w_grads[t]).sum() + (b * b_grads[t]).sum()).backward()
          optimizer.step()
          optimizer.zero_grad()
      w.grad, b.grad
      optimizer.step()
      w, b
    cases: 20
  tiny gradients:
    with: {w_grads: {scale: [1e-8, 1e-5]}, b_grads: {scale: [1e-8, 1e-3, 0]}}
    cases: 24
  huge gradients:
    with: {w_grads: {scale: [1e4, 1e12]}, betas: {type: computed, value: "(0.8, 0.95)"}}
    tolerance: relative
    cases: 8
  generators and tuples:
    with: {params: {code: ["(p for p in (w, b))", "(w, b)"]}}
    cases: 16
  missing gradients:
    steps: |
      optimizer.zero_grad()
      w.grad is None
      for t in range(T):
          w.grad = w_grads[t].clone() if present[t, 0] else None
          b.grad = b_grads[t].clone() if present[t, 1] else None
          optimizer.step()
      w, b
      w.grad, b.grad = None, b_grads[0].clone()
      optimizer.zero_grad()
      w.grad is None
      b.grad is None or not b.grad.any()
    cases: 30
examples:
  - args: {w: [1, 1, 1], lr: 0.1}
    steps: |
      w.requires_grad = True
      optimizer = MyAdam([w], lr=lr)
      w.grad = w.new_tensor([100, 0.01, -3])
      optimizer.step()
      w
    output: [0.9, 0.9, 1.1]
    explanation: On the first step the corrected means are $g$ and $g^2$, so each element moves by `lr`, whatever the size of its gradient.
  - args: {w: [1, -2], lr: 0.3}
    steps: |
      w.requires_grad = True
      optimizer = MyAdam([w], lr=lr)
      for _ in range(3):
          w.square().sum().backward()
          optimizer.step()
          optimizer.zero_grad()
      w
    output: [0.131962, -1.108911]
  - args: {w: [1, 2]}
    steps: |
      w.requires_grad = True
      optimizer = MyAdam([w])
      w.sum().backward()
      optimizer.zero_grad()
      w.grad
    output: [0.0, 0.0]
regressions:
  # The defaults, where each of them matters.
  - args: {w: [0, 0, 0]}
    steps: |
      w.requires_grad = True
      optimizer = MyAdam([w])
      for g in [1.0] * 3 + [0.0] * 12:
          w.grad = w.new_tensor([g, g * 1e-8, 1 - g])
          optimizer.step()
      w * 1000
  # The gradient dies down, and the step grows far beyond `lr`.
  - args: {w: [0]}
    steps: |
      w.requires_grad = True
      optimizer = MyAdam([w], lr=0.1, betas=(0.99, 0.5))
      for g in [100.0] + [0.01] * 15:
          w.grad = w.new_tensor([g])
          optimizer.step()
      w
hints:
  - Turn `params` into a list at once, and keep two lists of `torch.zeros_like(p)` beside it, with one counter.
  - Raise the counter once for each call, before the loop. Store the raw $m$ and $v$; correct only copies of them.
  - Autograd must not see the update. And in a loop, `m = ...` only rebinds a name, so make sure that the new means reach your lists.

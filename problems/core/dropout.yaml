version: 1
title: Dropout
difficulty: easy
tags: [layer, regularisation, random]
order: 450
statement: |
  Dropout zeroes a random part of its input during training, so that a network cannot lean on any
  one channel. Write it as an `nn.Module` whose `forward(x)` takes a tensor of any shape.

  **In training mode**, each element is dropped, that is, set to 0, with chance `p`. Elements are
  dropped independently of each other, and afresh on every call. Each survivor becomes

  $$\frac{x}{1 - p},$$

  which keeps the expected output equal to the input. The gradient has the same zeros and the same
  scale. `p` may be 0, but is below 1.

  **In evaluation mode**, the result equals `x`.

  A module starts in training mode. `model.eval()` and `model.train()` switch it, by setting
  `self.training`. Leave `x` unchanged in both modes.

  Any way of drawing the mask passes: the rate and the independence are checked statistically.
  The built-in `dropout` is forbidden.
signature: MyDropout(p=0.5)
kind: module
methods: [forward(x)]
sizes:
  N: {min: 1, max: 32}
arguments:
  p: {type: float, min: 0, max: 0.99, typical: [0.1, 0.5], about: The chance of being dropped.}
  x: {type: array, shape: [..., N], scale: [1, 1e-3, 1e15]}
returns: "`forward` gives a float32 tensor of the shape of `x`."
forbids: [dropout, dropout1d, dropout2d, dropout3d, native_dropout]
setup: model = MyDropout(...)
# The survivors' mean does not depend on the mask, so it can be compared like any other value.
# There are enough repeats for every element to survive at least once.
steps: |
  repeats = round(30 / (1 - p))
  out = model(x.expand(repeats, *x.shape).clone())
  survivors = (out != 0).sum(0)
  mean_of_survivors = out.sum(0) / survivors
  mean_of_survivors
groups:
  scale of survivors: {when: (x != 0).all(), weight: 2}
  gradients: {with: {x: {scale: [1, 1e-3]}}, when: p <= 0.9 and (x != 0).all(), gradients: [x]}
  evaluation mode:
    steps: |
      model.eval()
      model(x)
    gradients: [x]
  back to training:
    setup: |
      model = MyDropout(...)
      model.eval()
      model(x)
      model.train()
    when: (x != 0).all()
    cases: 12
  nothing dropped: {with: {p: 0.0}, steps: model(x), weight: 0.5, cases: 12}
  rate:
    with: {x: {shape: [[1], [3], [2, 2]], min: 1, max: 2}}
    steps: torch.stack([model(x) for _ in range(400)])
    check: drops_independently
    cases: 6
  independence:
    with: {p: {min: 0.1, max: 0.9}, x: {shape: [[600], [20, 30], [6, 10, 12], [4, 4, 6, 8]], min: 1, max: 2}}
    steps: torch.stack([model(x) for _ in range(8)])
    check: drops_independently
    cases: 8
examples:
  - args: {p: 0.75, x: [1, 2, 3]}
    steps: |
      model = MyDropout(...)
      torch.stack([model(x) for _ in range(120)]).amax(0)
    output: [4, 8, 12]
    explanation: One call might give $(0, 8, 0)$. Over many calls every element survives at some time, multiplied by $1/(1 - 0.75) = 4$.
  - args: {x: [1, -2, 3]}
    steps: |
      model = MyDropout(...)
      model.eval()
      model(x)
    output: [1, -2, 3]
    explanation: In evaluation mode nothing is dropped or scaled.
  - args: {p: 0, x: [[1, 2], [3, 4]]}
    steps: |
      model = MyDropout(...)
      model(x)
    output: [[1, 2], [3, 4]]
regressions:
  # Each call keeps its own mask for the backward pass, which does not depend on the values.
  - args: {p: 0.5}
    steps: |
      model = MyDropout(p)
      ones, zeros = (torch.full((64,), v, device=device, requires_grad=True) for v in (1.0, 0.0))
      first, second = model(ones), model(zeros)
      _ = (first + second).sum().backward()
      (ones.grad - first).abs().max(), zeros.grad.max()
hints:
  - Look at `self.training` first. When it is false there is nothing to do.
  - A uniform draw from [0, 1) lies below `p` with chance `p`. You need one for each element.
  - Turn the draws into a mask in `forward`, so that each call has its own. Mind which side of `p` is kept, and scale the survivors only in training.
blind_spots:
  rate:
    a 1% error: It judges which elements are dropped. Another group judges the scale of the rest.
  independence:
    a 1% error: It judges which elements are dropped. Another group judges the scale of the rest.

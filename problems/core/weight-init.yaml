version: 1
title: Kaiming initialisation
difficulty: easy
tags: [training, initialisation, in-place, random]
order: 800
statement: |
  A unit that sums $n$ inputs multiplies their variance by $n$ times that of its weights, and a
  ReLU then halves the mean square. Unless the two cancel, a deep network's signal grows or fades
  with every layer. They cancel when each weight is an independent draw from a normal law with
  mean 0 and standard deviation

  $$\sigma = \sqrt{2/n}.$$

  Fill `weight` with such draws **in place**, and return that same tensor object. Each call draws
  afresh, whatever `weight` held before.

  - $n$ is `weight.shape[1]` alone, even when there are more than two axes. (PyTorch would multiply
    it by the kernel's size.) For a vector, $n$ is its length.
  - `weight` may require a gradient, as a layer's does. It must still do so afterwards, and the
    filling must not be recorded by autograd.

  The draws are judged by statistics, so any way of making them will do, except
  `nn.init.kaiming_normal_`.
signature: kaiming_init(weight)
sizes:
  O: {min: 1, max: 512}
  I: {min: 1, max: 512}
  K: {min: 1, max: 5}
arguments:
  weight: {type: array, shape: [[O, I], [I], [O, I, K], [O, I, K, K]], about: The tensor to fill.}
  calls: {type: computed, value: "min(400, 2 + 2400 // weight.size)"}
returns: The object `weight` itself.
changes: [weight]
forbids: [kaiming_normal]
steps: |
  torch.stack([kaiming_init(weight).clone() for _ in range(calls)])
# Only the last two groups hold other shapes than matrices, so they repeat the others' checks.
groups:
  matrices:
    with: {weight: {shape: [O, I]}}
    when: weight.size <= 3000
    check: drawn_afresh
    cases: 14
    weight: 2
  in place:
    with: {weight: {shape: [O, I]}}
    when: weight.size <= 200
    steps: |
      before = weight.clone()
      kaiming_init(weight) is weight
      torch.equal(weight, before)
      weight.shape == before.shape, weight.requires_grad
  parameters:
    with: {weight: {shape: [O, I]}}
    when: weight.size <= 200
    steps: |
      weight = nn.Parameter(weight)
      kaiming_init(weight) is weight
      weight.requires_grad, weight.is_leaf
  filled parameters:
    with: {weight: {shape: [O, I]}}
    when: weight.size <= 3000
    setup: weight = nn.Parameter(weight)
    check: drawn_afresh
    cases: 4
  vectors:
    with: {weight: {shape: [I]}}
    steps: &everything |
      torch.stack([kaiming_init(weight).clone() for _ in range(calls)])
      kaiming_init(weight) is weight and not weight.requires_grad
      parameter = nn.Parameter(torch.zeros_like(weight))
      kaiming_init(parameter) is parameter and parameter.requires_grad and parameter.is_leaf
    check: drawn_in_place
    cases: 10
  kernels:
    with: {weight: {shape: [[O, I, K], [O, I, K, K]]}}
    when: weight.size <= 3000
    steps: *everything
    check: drawn_in_place
    cases: 10
edges:
  non-contiguous weight: strided
examples:
  - args: {weight: {python: "torch.zeros(1000, 8)"}}
    steps: round(kaiming_init(weight).std().item(), 1)
    output: 0.5
    explanation: Here $n = 8$, so $\sigma = \sqrt{2/8} = 0.5$. The 1000 rows play no part.
  - args: {weight: {python: "torch.zeros(12500, 2)"}}
    steps: round(kaiming_init(weight).std().item(), 1)
    output: 1.0
    explanation: $n$ is 2. It would be 2 for a kernel of shape (500, 2, 5, 5) as well, not $2 \cdot 5 \cdot 5$.
  - args: {weight: {python: "nn.Linear(3, 2).weight"}}
    steps: kaiming_init(weight) is weight, weight.requires_grad
    output: [true, true]
regressions:
  # `torch.empty` may hold anything.
  - args: {weight: [[0, 0], [0, 0]]}
    steps: kaiming_init(weight / weight).isfinite().all()
hints:
  - Find $n$ first. A vector has no `shape[1]`.
  - Methods whose names end in an underscore work in place, and some of them draw random numbers.
  - Autograd refuses to change a leaf that requires a gradient, so turn recording off while you fill it. Return the object that you were given.
blind_spots:
  matrices:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.
  filled parameters:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.
  vectors:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.
  kernels:
    a 1% error: The values are random, and a sample of this size cannot show so small a change of scale.

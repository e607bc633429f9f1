# Uses most of the format at once: a module, weights, state, gradients, errors, bans and a check.
title: Gated mean
statement: A module for the engine's tests.
signature: GatedMean(width, rate=0.5, activation=nn.SiLU)
kind: module
methods: ["forward(x, total=None)", "thin(x)"]
sizes:
  S: {min: 1, max: 40}
arguments:
  width: {type: integer, min: 1, max: 32}
  rate: {type: float, min: 0.1, max: 0.9}
  activation: {type: python, code: [nn.SiLU, nn.Tanh]}
  x: {type: array, shape: [..., S, width], scale: [1, 1e-3, 30]}
returns: The gated mean over S, and the running total.
forbids: [softmax, torch.optim, numpy.linalg]
setup: |
  model = GatedMean(...)
  load_weights(model.gate, seed=seed)
steps: |
  out, total = model(x)
  out, total
  model(x, total)
groups:
  values:
  gradients: {steps: "model(x)", gradients: [x, model.gate]}
  bad width: {with: {width: {min: -2, max: 0}}, setup: "", steps: GatedMean(...), raises: ValueError, cases: 6}
  long: {with: {S: {min: 100, max: 120}, width: {max: 4}}, largest_tensor: S * S - 1, cases: 3}
  stream:
    with: {S: {max: 4}}
    steps: |
      total = None
      for row in x.split(1, -2):
          model.eval()
          model(row, total)[1]
          total = x.sum(-2)
    cases: 6
  thinning: {steps: "[model.thin(x) for _ in range(60)]", with: {S: {min: 8, max: 12}}, when: (x != 0).all(), check: thins_at_rate, cases: 6}
  secret: {with: {S: 41}, hidden: true, cases: 5}
examples:
  - args: {width: 2, x: [[1, 2], [3, 4]]}
    steps: |
      model = GatedMean(...)
      model(x)[1]
    output: [4, 6]

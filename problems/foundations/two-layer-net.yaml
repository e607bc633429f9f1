version: 1
title: Train a two-layer network
difficulty: medium
tags: [numpy, backpropagation, training]
order: 3030
requires: [affine-layer, softmax-loss]
builds_on: [affine-layer, softmax-loss]
statement: |
  Put your layers together. A network's `params` are a dict of four arrays, and its scores are

  $$S = \max(0, \, X W_1 + b_1) \, W_2 + b_2.$$

  `network_loss` returns `(loss, grads)`. The loss is the softmax loss of $S$, plus
  $\frac{\lambda}{2}$ times the sum of the squares of $W_1$ and $W_2$, where $\lambda$ is `decay`. The
  biases are not decayed. `grads` is a dict with the keys of `params`.

  `train_network` returns `params` that classify **at least 90% of unseen images** rightly. It gets the
  arrays `X` and `y` of `strokes/train.npz`, of shapes (600, 36) and (600,). Each row of `X` is a noisy
  6 × 6 image, row by row, with pixels between 0 and 1. It shows a stroke, and `y` says in which of 4
  directions, from 0 to 3. `strokes/test.npy` holds the unseen images in the same form, without labels.

  No linear model comes close. The width of the hidden layer, the starting weights and the training are
  yours to choose.
signature:
  - network_loss(params, X, y, decay)
  - train_network(X, y)
arrays: numpy
data: [strokes/train.npz, strokes/test.npy]
sizes:
  N: {min: 1, max: 32, about: "The rows that `network_loss` is graded on. `train_network` gets 600."}
  D: {min: 1, max: 36}
  H: {min: 1, max: 32}
  C: {min: 2, max: 10}
arguments:
  params:
    type: dict
    fields:
      W1: {type: array, shape: [D, H]}
      b1: {type: array, shape: [H]}
      W2: {type: array, shape: [H, C]}
      b2: {type: array, shape: [C]}
  X: {type: array, shape: [N, D], scale: [1, 1, 1, 30]}
  y: {type: array, shape: [N], dtype: int64, min: 0, max: C - 1}
  decay: {type: float, min: 0, max: 1}
  truth: {type: file, npy: strokes/test-labels.npy}
constraints:
  - |-
    (abs(X @ params["W1"] + params["b1"]) > 1e-4).all()
    # No hidden unit's input is 0, where its slope is not defined.
returns: A float and a dict of arrays of float64; and a dict with the keys `W1`, `b1`, `W2` and `b2`.
limits: {seconds: 20}
cases: 120
setup: loss, grads = network_loss(...)
steps: |
  loss
  grads
groups:
  loss: {steps: loss}
  gradients: {with: {decay: 0.0}, steps: grads}
  gradients with decay: {with: {decay: {min: 0.01}}, steps: grads}
  held-out accuracy:
    setup: |
      train = np.load("strokes/train.npz")
      trained = train_network(train["X"], train["y"])
    steps: |
      hidden = np.maximum(0, np.load("strokes/test.npy") @ trained["W1"] + trained["b1"])
      predicted = (hidden @ trained["W2"] + trained["b2"]).argmax(1)
      predicted
    targets:
      accuracy: |-
        (predicted == truth).mean() >= 0.9
        # The true class has the highest score for at least 90% of the unseen images.
    weight: 2
    cases: 1
examples:
  - args:
      params: {W1: [[1, -1]], b1: [0, 0], W2: [[1, 0], [0, 1]], b2: [0, 0]}
      X: [[2]]
      y: [1]
      decay: 0
    steps: network_loss(params, X, y, decay)
    explanation: The second hidden unit is off, so no gradient reaches its weights.
hints:
  - Go forward through affine, ReLU, affine and the loss, keeping the caches. Then go back in the opposite order. The ReLU passes a gradient only where its input was positive.
  - The decay adds `decay * W` to each matrix's gradient.
  - Start the weights small and random, since units that start alike stay alike. A few dozen hidden units and a few hundred steps of plain gradient descent on all the rows will do, at a rate near 1.
equivalent:
  'before > 0 -> before >= 0': No hidden unit's input is 0.
  'X, y, width=32, classes=4, steps=200 -> X, y, width=33, classes=4, steps=200': &free Any training that reaches the target is right.
  '..., width=32, classes=4, steps=200 -> ..., width=32, classes=5, steps=200': *free
  '... classes=4, steps=200 -> ... classes=4, steps=201': *free
  'scale=0.2 -> scale=0.3': *free
  'np.zeros -> np.ones': *free
  'scale=0.2 -> scale=0.3 (2)': *free
  'np.zeros -> np.ones (2)': *free

version: 1
title: Softmax loss and its gradient
difficulty: easy
tags: [numpy, backpropagation, loss]
order: 3010
statement: |
  A classifier gives each of $N$ examples a score for each of $C$ classes. The softmax turns a row of
  scores into probabilities, and the loss is the mean surprise at the true classes $y_i$:

  $$p_{ic} = \frac{e^{s_{ic}}}{\sum_j e^{s_{ij}}}, \qquad L = -\frac{1}{N} \sum_i \log p_{i y_i}.$$

  Return $L$, and its gradient with respect to the scores, worked out by hand.

  Scores may be in the thousands, where $e^s$ overflows, and so far apart that a probability rounds
  to 0. The loss must be right there too.
signature: softmax_loss(scores, labels)
arrays: numpy
sizes:
  N: {min: 1, max: 64}
  C: {min: 2, max: 100}
arguments:
  scores: {type: array, shape: [N, C], scale: [1, 5]}
  labels: {type: array, shape: [N], dtype: int64, min: 0, max: C - 1, about: The true class of each row.}
returns: The pair `(loss, dscores)`, a float and an array of float64 with the shape of `scores`.
setup: loss, dscores = softmax_loss(...)
steps: |
  loss
  dscores
groups:
  loss: {steps: loss}
  gradient: {steps: dscores}
  large scores: {with: {scores: {offset: [2000, -2000]}}, weight: 0.5}
  distant scores: {with: {scores: {scale: [1000]}}, weight: 0.5}
examples:
  - args: {scores: [[0, 0, 0, 0]], labels: [2]}
    steps: softmax_loss(scores, labels)
    output: [1.386294, [[0.25, 0.25, -0.75, 0.25]]]
    explanation: Each class has probability 1/4, so the loss is $\log 4$.
  - args: {scores: [[1000, 0], [1000, 0]], labels: [0, 1]}
    steps: softmax_loss(scores, labels)
    output: [500, [[0, 0], [0.5, -0.5]]]
    explanation: The first row is right and sure. The second is wrong and sure, and costs 1000.
regressions:
  # Rows so far apart that no one shift serves both.
  - args: {scores: [[9000, 9001], [-9000, -9002]], labels: [0, 1]}
  # The same, where the largest score is ordinary.
  - args: {scores: [[0, 1], [-2000, -2002]], labels: [0, 1]}
hints:
  - Adding one number to a whole row changes no probability. Subtract each row's own maximum.
  - Work with $\log p$, which is a shifted score minus the log of a sum. Never take the log of $p$ itself.
  - The gradient of one row's loss is its probabilities, less 1 at the true class.
blind_spots:
  large scores:
    half precision: The tolerance allows for rounding scores near 2000. This group looks for overflow.

version: 1
title: The multiclass SVM loss and its gradient
difficulty: medium
tags: [vectorising, numpy, loss, backpropagation]
order: 3540
statement: |
  A linear classifier scores $N$ examples as $S = XW$. The hinge loss wants each example's true class
  $y_i$ to beat every other class by 1:

  $$L = \frac{1}{N} \sum_i \sum_{j \ne y_i} \max(0, S_{ij} - S_{i y_i} + 1) + \text{reg} \sum_{d,c} W_{dc}^2.$$

  Return $L$, and its gradient with respect to $W$, worked out by hand.

  For full marks, use **no Python loop over the examples, the features or the classes**, and **no
  memory that grows like $N \times D \times C$**, as one gradient for each example would.
signature: svm_loss(W, X, y, reg)
arrays: numpy
sizes:
  N: {min: 1, max: 32}
  D: {min: 1, max: 24}
  C: {min: 2, max: 12}
arguments:
  W: {type: array, shape: [D, C], scale: [1, 0.1], about: One column for each class.}
  X: {type: array, shape: [N, D], about: One example in each row.}
  y: {type: array, shape: [N], dtype: int64, min: 0, max: C - 1, about: The true classes.}
  reg: {type: float, min: 0, max: 5, typical: [0, 0.5]}
constraints:
  - |-
    (abs(X @ W - (X @ W)[arange(X.shape[0]), y][:, None] + 1) > 1e-4).all()
    # No term lies on the hinge, where the gradient is undefined, so ties need no care.
returns: The pair `(loss, dW)`, a float and an array of float64 with the shape of `W`.
setup: loss, dW = svm_loss(...)
steps: |
  loss
  dW
cases: 100
groups:
  loss: {steps: loss}
  gradient: {steps: dW, weight: 2}
  no loops:
    with: {N: {min: 32, max: 140}, D: {min: 30, max: 130}, C: {min: 28, max: 120}}
    efficiency: {count: loops, growth: [N, D, C], like: 1}
    weight: 2
  memory:
    with: {N: {min: 32, max: 140}, D: {min: 30, max: 130}, C: {min: 28, max: 120}}
    efficiency: {count: memory, growth: [N, D, C], like: N * C + N * D + D * C}
examples:
  - args: {W: [[2, 1.5, 0]], X: [[1]], y: [0], reg: 0}
    steps: svm_loss(W, X, y, reg)
    output: [0.5, [[-1, 1, 0]]]
    explanation: Class 1 is within the margin, by $1.5 - 2 + 1$. Class 2 is not, and so gets no gradient.
  - args: {W: [[1, -1]], X: [[2], [1]], y: [0, 1], reg: 0.5}
    steps: svm_loss(W, X, y, reg)
    output: [2.5, [[1.5, -1.5]]]
    explanation: Only the second example has a loss, of 3. The mean is 1.5, and the penalty adds 1.
regressions:
  # A margin that is only just violated has its whole gradient.
  - steps: svm_loss(np.array([[1.0, 5e-7]]), np.array([[1.0]]), np.array([0]), 0.0)
hints:
  - "`scores[np.arange(N), y]` picks each example's true score. The same index can set the true class's term to 0."
  - Find the gradient with respect to the scores first. It is 1 for each class within the margin, and minus the number of those for the true class.
  - The scores are `X @ W`, so one more matrix product takes that gradient back to `W`.

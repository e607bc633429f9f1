version: 1
title: Principal components
difficulty: medium
tags: [numpy, linear-algebra, dimensionality-reduction]
order: 3060
statement: |
  The principal components of $N$ points are the directions in which they vary most. They are the
  eigenvectors of the covariance matrix

  $$C = \frac{1}{N - 1} \sum_i (x_i - \mu)(x_i - \mu)^\top,$$

  where $\mu$ is the mean point. Each one's eigenvalue is the variance along it.

  Return `(components, variances)` for the `k` largest eigenvalues, the largest first. Each **row** of
  `components` is a unit vector, and may have **either sign**. `np.linalg` is allowed.
signature: pca(X, k)
arrays: numpy
sizes:
  N: {min: D + 1, max: 100}
  D: {min: 1, max: 10}
arguments:
  X:
    type: custom
    strategy: strategies.py:distinct_variances
    about: An array of float64, of shape (N, D). Each eigenvalue of its covariance matrix is at least 1.6 times the next.
  k: {type: integer, min: 1, max: D}
returns: Arrays of float64, of shapes (k, D) and (k,).
cases: 120
setup: components, variances = pca(...)
steps: |
  variances
  components
compare:
  components: {up_to: sign}
groups:
  variances: {steps: variances}
  components: {steps: components, weight: 2}
examples:
  - args: {X: {array: [[4.0, 5], [-2, -3], [1, 1]]}, k: 1}
    output: [[0.6, 0.8]]
    explanation: The points lie on a line through their mean, $(1, 1)$. The row $(-0.6, -0.8)$ is as right.
  - args: {X: {array: [[1.0, 0], [-1, 0], [0, 3], [0, -3]]}, k: 2}
    steps: pca(X, k)[1]
    output: [6, 0.666667]
regressions:
  # A component whose entries cancel.
  - args: {X: {array: [[2.0, -2], [-2, 2], [0.5, 0.5], [-0.5, -0.5]]}, k: 1}
hints:
  - Subtract the mean of each column first.
  - "`np.linalg.eigh` gives the eigenvalues from the smallest up, and the eigenvectors as columns."
  - Or take the SVD of the centred data. The rows of its last factor are the components, and the variances come from the squares of the singular values.

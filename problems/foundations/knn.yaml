version: 1
title: k nearest neighbours
difficulty: easy
tags: [numpy, classification, broadcasting]
order: 3040
statement: |
  The simplest classifier keeps its training set, and lets the points nearest to a query vote.

  `nearest_neighbours` returns, for each query, the indices of the `k` rows of `points` that are
  nearest to it by Euclidean distance. Within a row they may come **in any order**.

  `knn_predict` returns, for each query, the commonest label among those neighbours. If several are
  equally common, the smallest label wins.
signature:
  - nearest_neighbours(points, queries, k)
  - knn_predict(points, labels, queries, k)
arrays: numpy
sizes:
  N: {min: 1, max: 100}
  M: {min: 1, max: 30}
  D: {min: 1, max: 16}
arguments:
  points: {type: array, shape: [N, D], scale: [1, 10]}
  labels: {type: array, shape: [N], dtype: int64, min: 0, max: 9, about: The class of each point.}
  queries: {type: array, shape: [M, D]}
  k: {type: integer, min: 1, max: N}
  squares: {type: computed, value: "sort(((queries[:, None] - points) ** 2).sum(-1))"}
constraints:
  - |-
    k == N or (squares[:, k] - squares[:, k - 1] > 1e-4 * (1 + squares[:, k])).all()
    # No two points tie for a query's last place: their squared distances differ by over $10^{-4}$ of the larger.
returns: Arrays of int64, of shapes (M, k) and (M,).
steps: |
  indices = nearest_neighbours(...)
  indices
compare:
  indices: {by: sort(indices)}
groups:
  neighbours:
  the nearest label: {with: {k: 1}, steps: knn_predict(...)}
  votes: {with: {N: {min: 3}, k: {min: 2}}, steps: knn_predict(...)}
edges:
  every point is a neighbour: k == points.shape[0]
examples:
  - args: {points: [[0, 0], [1, 0], [5, 5], [0, 2]], queries: [[0, 0.5], [4, 4]], k: 2}
    output: [[0, 1], [2, 3]]
  - args: {points: [[0], [1], [2], [9]], labels: [7, 3, 7, 3], queries: [[0.9], [8]], k: 2}
    steps: knn_predict(points, labels, queries, k)
    output: [3, 3]
    explanation: Each query gets one vote for 3 and one for 7, so the smaller label wins.
regressions:
  # Points that lie far from the origin, beside their spacing.
  - args: {points: [[30000], [30001], [30002], [30003], [30004]], queries: [[30000.1], [30002.9], [30001.2]], k: 1}
hints:
  - "`queries[:, None] - points` has shape (M, N, D), and holds every difference."
  - The root changes no order, so squared distances will do. `argsort` along the last axis ranks them.
  - "`np.bincount` counts one row's votes, and `argmax` takes the first of equal counts."
equivalent:
  '...[:, None] - points).sum -> ...[:, None] - points).mean': Only the order of the distances is used.

version: 1
title: Counting the neighbours' votes
difficulty: medium
tags: [vectorising, numpy, classification, indexing]
order: 3520
requires: [squared-distances]
statement: |
  Once a k-nearest-neighbour classifier has its distances, each query takes the commonest label
  among its `k` nearest points. If several labels are equally common, the smallest wins.

  `distances[i, j]` is the distance from query `i` to point `j`, and `labels[j]` is that point's
  class.

  `np.bincount` counts the votes of one query at a time. For full marks, count them all at once,
  with **no Python loop over the queries or the points**. A loop over the ten classes, or over the
  `k` ranks, is fine.
signature: predict_labels(distances, labels, k)
arrays: numpy
sizes:
  M: {min: 1, max: 30}
  N: {min: 1, max: 60}
arguments:
  distances: {type: array, shape: [M, N], min: 0, max: 100}
  labels: {type: array, shape: [N], dtype: int64, min: 0, max: 9}
  k: {type: integer, min: 1, max: "min(N, 15)"}
constraints:
  - |-
    k == N or (sort(distances)[:, k] > sort(distances)[:, k - 1]).all()
    # No two points tie for a query's last place.
returns: An array of int64, of shape (M,).
cases: 100
groups:
  the nearest label: {with: {k: 1}}
  votes: {with: {N: {min: 3}, k: {min: 2}}, weight: 2}
  no loops:
    with: {M: {min: 50, max: 220}, N: {min: 48, max: 200}, k: 5}
    efficiency: {count: loops, growth: [M, N], like: 1}
    weight: 2
edges:
  every point is a neighbour: k == labels.shape[0]
examples:
  - args: {distances: [[1, 2, 3, 9], [9, 1, 2, 3]], labels: [7, 3, 7, 3], k: 3}
    output: [7, 3]
  - args: {distances: [[1, 2, 3]], labels: [7, 3, 7], k: 2}
    output: [3]
    explanation: There is one vote for 7 and one for 3, so the smaller label wins.
regressions:
  # Distances that are tiny still rank the points.
  - args: {distances: [[1e-9, 8e-9, 5]], labels: [7, 3, 1], k: 1}
  # A neighbour at the greatest distance.
  - args: {distances: [[1, 2, 100]], labels: [7, 3, 3], k: 3}
hints:
  - "`argsort` ranks every row at once, and `labels[indices]` has the shape of `indices`. That gives an (M, k) array of votes."
  - Compare the votes with `np.arange(10)` along a new last axis. Which axis do you then sum over?
  - "`argmax` takes the first of equal counts."
equivalent:
  'labels.max() + 1 -> labels.max() + 2': A further class gets no votes.
  'is_for.sum -> is_for.mean': Only the order of the counts is used.

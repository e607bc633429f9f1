version: 1
title: The mean of each segment
difficulty: medium
tags: [vectorising, indexing, memory]
order: 3530
statement: |
  k-means averages the points of each cluster, and a graph network the messages to each node. In
  both, row `i` of `x` belongs to the segment `segments[i]`, and each segment wants the mean of its
  rows. The rows come in any order. A segment with no rows gets zeros.

  For full marks, use **no Python loop over the rows or the segments**. A one-hot matrix avoids the
  loop, but it has $N \times K$ elements: **use no memory that grows like that** either.

  The result is differentiated in `x`.
signature: segment_means(x, segments, K)
sizes:
  N: {min: 1, max: 64}
  D: {min: 1, max: 8}
arguments:
  x: {type: array, shape: [N, D], scale: [1, 100]}
  segments: {type: array, shape: [N], dtype: int64, min: 0, max: K - 1, about: The segment of each row.}
  K: {type: integer, min: 1, max: 12, about: How many segments there are.}
returns: A float32 tensor of shape (K, D).
cases: 100
groups:
  values: {weight: 2}
  gradients: {gradients: [x]}
  no loops:
    with: &large {N: {min: 1000, max: 4000}, K: {min: 48, max: 200}, D: 4}
    efficiency: {count: loops, growth: [N, K], like: 1}
  memory:
    with: *large
    efficiency: {count: memory, growth: [N, K], like: N + K}
edges:
  an empty segment: not (segments[:, None] == arange(K)).any(0).all()
examples:
  - args: {x: [[1, 10], [5, 50], [3, 20]], segments: [1, 0, 1], K: 2}
    output: [[5.0, 50.0], [2.0, 15.0]]
  - args: {x: [[2], [4]], segments: [1, 1], K: 3}
    output: [[0.0], [3.0], [0.0]]
    explanation: Segments 0 and 2 have no rows.
regressions:
  # More rows in one segment than a narrow type can count.
  - steps: |
      rows = torch.arange(3999, device=device)
      segment_means(rows[:, None] % 7 + 1.0, rows // 3990, 48)[:2]
hints:
  - Find each segment's sum and its number of rows separately, and divide at the end.
  - "`sums[segments] += x` adds only one row for each segment. `index_add` and `scatter_add` add them all."
  - "`bincount` counts the rows, and takes a `minlength`. An empty segment's sum is 0, so any divisor but 0 will do."

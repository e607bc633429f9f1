version: 1
title: Squared distances
difficulty: easy
tags: [vectorising, broadcasting, memory]
order: 3500
statement: |
  Nearest neighbours, k-means and kernel methods all start from the squared Euclidean distance
  between every row of `a` and every row of `b`:

  $$d_{ij} = \sum_k (a_{ik} - b_{jk})^2.$$

  Two loops give the right answer, and so does one line of broadcasting. Neither will do for a real
  data set: the loops are slow, and the tensor of all differences has $N \times M \times D$ elements.

  For full marks, use **no Python loop over rows or columns**, and **no memory that grows like
  $N \times M \times D$**. Rounding may leave a distance slightly below zero; you need not mend that.
signature: squared_distances(a, b)
sizes:
  N: {min: 1, max: 24}
  M: {min: 1, max: 24}
  D: {min: 1, max: 16}
arguments:
  a: {type: array, shape: [N, D], scale: [1, 0.01, 100], about: One point in each row.}
  b: {type: array, shape: [M, D], scale: [1, 0.01, 100], about: The other points.}
returns: A float32 tensor of shape (N, M).
forbids: [cdist, pdist, scipy.spatial.distance]
cases: 100
groups:
  values: {weight: 2}
  no loops:
    with: {N: {min: 60, max: 280}, M: {min: 64, max: 260}, D: {min: 50, max: 240}}
    efficiency: {count: loops, growth: [N, M, D], like: 1}
  memory:
    with: {N: {min: 550, max: 2200}, M: {min: 18, max: 72}, D: {min: 16, max: 64}}
    efficiency: {count: memory, growth: [N, M, D], like: N * M + N * D + M * D}
examples:
  - args: {a: [[0, 0], [1, 1]], b: [[3, 4], [1, 1], [0, 2]]}
    output: [[25.0, 2.0, 4.0], [13.0, 0.0, 2.0]]
    explanation: The first entry is $3^2 + 4^2$. No root is taken.
regressions:
  # The two inputs start at one place in memory.
  - args: {b: [[0], [1], [5]]}
    steps: squared_distances(b[:2], b), squared_distances(b[:2], b[::2])
  - args: {b: [[1, 2], [5, 3]]}
    steps: squared_distances(b, b.T)
hints:
  - "`a[:, None] - b` has shape (N, M, D). It needs no loop, but it is the tensor that you must avoid."
  - Multiply out $(a_{ik} - b_{jk})^2$, and sum each of the three terms over $k$ by itself.
  - Two of the sums depend on one point only, and broadcast as a column and a row. The third is a matrix product.

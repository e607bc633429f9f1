version: 1
title: Pairwise distances
difficulty: medium
tags: [broadcasting, memory]
statement: |
  Return the squared Euclidean distance between every row of `a` and every row of `b`:

  $$d_{ij} = \sum_k (a_{ik} - b_{jk})^2.$$

  For large inputs, do so without forming the (N, M, D) tensor of differences.
signature: squared_distances(a, b)
sizes:
  N: {min: 1, max: 64}
  M: {min: 1, max: 64}
  D: {min: 1, max: 64}
arguments:
  a: {type: array, shape: [..., N, D], scale: [1, 100]}
  b: {type: array, shape: [..., M, D], scale: [1, 100]}
returns: A tensor of shape (…, N, M).
forbids: [cdist, pairwise_distance]
groups:
  values: {weight: 2}
  gradients: {gradients: [a, b]}
  large inputs:
    with: {N: {min: 40}, M: {min: 40}, D: {min: 40}, a: {shape: [N, D]}, b: {shape: [M, D]}}
    largest_tensor: N * M * D - 1
    cases: 4
examples:
  - args: {a: [[0, 0], [1, 1]], b: [[3, 4]]}
    output: [[25], [13]]
hints:
  - Expand the square. The cross term is a matrix product.

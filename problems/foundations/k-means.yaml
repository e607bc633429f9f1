version: 1
title: k-means
difficulty: medium
tags: [numpy, clustering]
order: 3050
requires: [knn]
statement: |
  k-means describes data by $k$ centres. It repeats one step, `lloyd_step`, which returns
  `(moved, labels)`:

  1. Each point's label is the index of the nearest of the given `centres`, by Euclidean distance.
  2. Each centre moves to the mean of the points that have its label. One with no points stays put.

  `kmeans` must find the clusters of `X` by itself, and returns `(centres, labels)`. They may be
  **numbered in any way**, so long as `centres[labels]` gives each point its own centre.

  `X` has exactly `k` clusters, which may differ greatly in size. Points of one cluster lie within 2
  of each other, and points of different ones at least 12 apart. Even so, two centres that start in one
  cluster may never part, so the start matters.
signature:
  - lloyd_step(points, centres)
  - kmeans(X, k)
arrays: numpy
sizes:
  N: {min: k, max: 120}
  D: {min: 1, max: 6}
arguments:
  points: {type: array, shape: [N, D]}
  centres: {type: array, shape: [k, D], scale: [1, 3]}
  X: {type: custom, strategy: strategies.py:separate_clusters, about: "An array of float64, of shape (N, D)."}
  k: {type: integer, min: 1, max: 8}
  squares: {type: computed, value: "sort(((points[:, None] - centres) ** 2).sum(-1))"}
constraints:
  - |-
    k == 1 or (squares[:, 1] - squares[:, 0] > 1e-4).all()
    # In `lloyd_step`, each point has one nearest centre.
returns: The centres, as float64 of shape (k, D), and the labels, as int64 of shape (N,).
cases: 160
steps: lloyd_step(...)
compare:
  found: {up_to: permutation}
  labels: {up_to: relabelling}
groups:
  one step:
    with: {N: {min: 3 * k}, k: {max: 4}, centres: {scale: [0.5]}}
    when: (((points[:, None] - centres) ** 2).sum(-1).argmin(1)[:, None] == arange(k)).any(0)
  centres with no points: {weight: 0.5}
  finding clusters:
    with: {N: {min: 4 * k}}
    steps: |
      found, labels = kmeans(...)
      found
      labels
      found[labels]
    weight: 1.5
examples:
  - args: {points: [[0], [2], [7]], centres: [[0], [5], [20]]}
    output: [[[1], [7], [20]], [0, 0, 1]]
    explanation: No point is nearest to the last centre, so it stays.
  - args: {X: {array: [[0.0, 0], [20, 1], [1, 0], [20, 2]]}, k: 2}
    steps: |
      found, labels = kmeans(X, k)
      found[labels]
    output: [[0.5, 0], [20, 1.5], [0.5, 0], [20, 1.5]]
hints:
  - Broadcast to an (N, k) table of squared distances. `argmin` along its rows gives the labels.
  - Start from any point. Then take as the next centre the point that is farthest from its nearest centre so far.
  - That start puts one centre in each cluster, and then the labels are right at once.
equivalent:
  '...:, None] - centres).sum -> ...:, None] - centres).mean': Only the order of the distances is used.

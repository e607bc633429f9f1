version: 1
title: Overlap of boxes
difficulty: easy
tags: [vectorising, broadcasting, detection]
order: 3510
statement: |
  An object detector matches thousands of predicted boxes with the true ones by their *intersection
  over union*: the area that two boxes share, divided by the area that they cover together.

  A box is a row $(x_1, y_1, x_2, y_2)$, with $x_1 < x_2$ and $y_1 < y_2$. Its area is
  $(x_2 - x_1)(y_2 - y_1)$. Boxes that do not overlap have an IoU of 0.

  Return the IoU of every box of `a` with every box of `b`. For full marks, use **no Python loop
  over the boxes**.
signature: box_iou(a, b)
sizes:
  N: {min: 1, max: 24, about: How many boxes `a` has.}
  M: {min: 1, max: 24, about: How many boxes `b` has.}
arguments:
  corners_a: {type: array, shape: [N, 2, 2], min: -20, max: 20}
  corners_b: {type: array, shape: [M, 2, 2], min: -20, max: 20}
  a: {type: computed, value: "sort(corners_a, 1).reshape(corners_a.shape[0], 4)", about: "A float32 tensor of shape (N, 4), with values from -20 to 20."}
  b: {type: computed, value: "sort(corners_b, 1).reshape(corners_b.shape[0], 4)", about: "The same, of shape (M, 4)."}
constraints:
  - |-
    (a[:, 2:] - a[:, :2] > 0.01).all() and (b[:, 2:] - b[:, :2] > 0.01).all()
    # Every side of a box is longer than 0.01.
returns: A float32 tensor of shape (N, M).
forbids: [torchvision.ops]
cases: 100
groups:
  values: {weight: 2}
  small boxes: {with: {corners_a: {min: 0, max: 1}, corners_b: {min: 0, max: 1}}}
  no loops:
    with: {N: {min: 48, max: 200}, M: {min: 40, max: 180}}
    efficiency: {count: loops, growth: [N, M], like: 1}
    weight: 2
examples:
  - args: {a: [[0.0, 0, 2, 2]], b: [[1.0, 1, 3, 3], [0, 0, 2, 1], [3, 3, 4, 4]]}
    output: [[0.142857, 0.5, 0.0]]
    explanation: The first pair shares an area of 1, and covers $4 + 4 - 1 = 7$.
regressions:
  # The smallest boxes.
  - args: {a: [[0, 0, 0.02, 0.02]], b: [[0.005, 0, 0.02, 0.03]]}
hints:
  - The intersection of two boxes is a box. Its first corner is the greater of theirs, and its second the lesser.
  - "`a[:, None, :2]` against `b[:, :2]` broadcasts to (N, M, 2), which holds that corner for every pair."
  - If the boxes are apart, a side comes out negative. Clamp each side before you multiply, since two negative sides make a positive area.

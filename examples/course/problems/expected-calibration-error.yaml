version: 1
title: Expected calibration error
difficulty: medium
tags: [metrics]
statement: |
  A classifier is calibrated if it is right about 80% of the time when it is 80% sure. A row's
  *confidence* $c$ is its largest softmax probability, and it is *correct* if that class is its
  label. Put it in bin $\min(\lfloor c \cdot \text{bins} \rfloor, \text{bins} - 1)$. Then

  $$\text{ECE} = \sum_b \frac{n_b}{N} \left| \text{accuracy}_b - \text{confidence}_b \right|,$$

  where bin $b$ holds $n_b$ rows, and the two terms are its means. Empty bins add nothing.
signature: calibration_error(logits, labels, bins=10)
sizes:
  N: {min: 1, max: 200}
  C: {min: 2, max: 20}
arguments:
  logits: {type: array, shape: [N, C], scale: [1, 3]}
  labels: {type: array, shape: [N], dtype: int64, min: 0, max: C - 1}
  bins: {type: integer, min: 1, max: 20}
returns: A 0-d tensor.
groups:
  few rows:
  many rows: {with: {N: {min: 50}}}
  near certainty: {with: {logits: {scale: [100]}}, hidden: true}
examples:
  - args: {logits: [[2, 0], [0, 1]], labels: [0, 0], bins: 1}
hints:
  - The weights cancel the means, so each bin adds the size of its sum of `correct - confidence`.

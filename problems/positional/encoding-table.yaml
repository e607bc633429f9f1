version: 1
title: A table with a temperature
difficulty: easy
tags: [transformer, sinusoidal, tables]
order: 150
requires: [sincos-1d]
statement: |
  A positional module usually builds its table once, and adds a slice of it to every batch. Build
  that table, with a leading axis of size 1 that broadcasts over the batch, and with the base as an
  argument. With $D$ = `embedding_dimension`,

  $$\omega_i = \text{temperature}^{-i/(D/2)}, \qquad i = 0, \dots, D/2 - 1.$$

  At position $p = 0, 1, \dots$, column $2i$ holds $\sin(p \omega_i)$ and column $2i + 1$ holds
  $\cos(p \omega_i)$.

  `temperature` is one more name for what others call `base`, `theta` or `max_period`. It is not a
  period, and unlike a softmax's temperature it does not divide the input. Raising it slows the
  slow rungs most, and leaves the first at one radian a step; dividing the positions would slow
  every rung alike.

  Raise `ValueError` if `embedding_dimension` is odd, or if `temperature` ≤ 0.
signature: create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0)
arguments:
  number_of_positions: {type: integer, min: 1, max: 2048}
  embedding_dimension: {type: integer, min: 2, max: 512, multiple_of: 2}
  temperature: {type: number, min: 2, max: 1e6, typical: [100, 1000], about: The base of the ladder.}
constraints: [number_of_positions * embedding_dimension <= 16384]
returns: A new float32 tensor of shape (1, number_of_positions, embedding_dimension). The caller may change it in place.
groups:
  default temperature: {steps: "create_encoding_table(number_of_positions, embedding_dimension)", cases: 50}
  other temperatures: {when: temperature != 10000}
  long tables: {with: {number_of_positions: {min: 1100}, embedding_dimension: {min: 4}}, cases: 4}
  odd width: {with: {embedding_dimension: {min: 1, multiple_of: 1}}, when: embedding_dimension % 2 == 1, raises: ValueError, cases: 12, weight: 0.5}
  bad temperature: {with: {temperature: {type: choice, values: [0, -1, 0.0, -0.5, -10000.0]}}, raises: ValueError, cases: 16, weight: 0.5}
examples:
  - args: {number_of_positions: 2, embedding_dimension: 4}
    output: [[[0.0, 1.0, 0.0, 1.0], [0.841471, 0.540302, 0.01, 0.99995]]]
    explanation: The ladder is $(1, 0.01)$, so position 1 is $(\sin 1, \cos 1, \sin 0.01, \cos 0.01)$.
  - args: {number_of_positions: 3, embedding_dimension: 4, temperature: 4}
    output: [[[0.0, 1.0, 0.0, 1.0], [0.841471, 0.540302, 0.479426, 0.877583], [0.909297, -0.416147, 0.841471, 0.540302]]]
    explanation: The second rung is now 0.5. The first two columns are the same at any temperature.
  - args: {number_of_positions: 1, embedding_dimension: 6, temperature: 100.0}
    output: [[[0.0, 1.0, 0.0, 1.0, 0.0, 1.0]]]
  - args: {number_of_positions: 2, embedding_dimension: 5}
    raises: ValueError
regressions:
  # A cache must hand out copies.
  - steps: |
      _ = create_encoding_table(5, 4).zero_()
      _ = [create_encoding_table(3, 4).zero_() for _ in range(2)]
      create_encoding_table(3, 4)
hints:
  - A column of positions times the ladder gives a grid of angles with D/2 columns. Each angle fills two neighbouring columns of the table.
  - Joining the sines and the cosines end to end gives two blocks. To interleave them, fill every other column, or give each pair an axis of its own.
  - Check the arguments before you compute anything, since a temperature of 0 raises no error by itself. And remember the leading axis.
pictures:
  - {kind: heatmap, code: "torch.cat([create_encoding_table(100, 32, temperature)[0] for temperature in (100, 10000)], dim=1)", x: channel, y: position, caption: "Temperature 100 on the left, 10000 on the right. Both start with the same fast pair."}
equivalent:
  "temperature <= 0 -> temperature <= 1": No temperature between 0 and 2 occurs.
  "embedding_dimension // 2 -> embedding_dimension / 2": The width is even.

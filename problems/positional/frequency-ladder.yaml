version: 1
title: The frequency ladder
difficulty: easy
tags: [sinusoidal, frequencies, precision]
order: 40
requires: [timestep-embedding]
statement: |
  Timestep embeddings, position tables and rotary embeddings all stand on one geometric *ladder*
  of frequencies. Each rung feeds two channels, a sine and a cosine, so a width of `dim` has
  $m = \text{dim}/2$ rungs:

  $$\omega_i = \text{base}^{-i/m}, \qquad T_i = 2\pi / \omega_i, \qquad i = 0, \dots, m - 1.$$

  Return the frequencies $\omega$ and their periods $T$. They settle two common confusions.

  - $\omega$ is in **radians a step**, not turns. The first rung is 1 on every base: it turns by
    57.3° a step, and repeats after $2\pi$ steps.
  - The base, often called `max_period`, **is not a period**. On base 10000 the longest period is
    54410 steps at `dim` 128, and 58470 at `dim` 256. It nears $2\pi \cdot \text{base}$, but the
    ladder always stops one rung short of that.

  The last rungs are tiny, so each element is judged by its own relative precision. An epsilon
  added to a denominator will show.
signature: frequency_ladder(dim, base)
arguments:
  dim: {type: integer, min: 2, max: 512, multiple_of: 2, about: "The width, which is twice the number of rungs."}
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000]}
returns: A tuple `(omega, period)` of float32 tensors, each of shape (dim / 2,). The caller only reads them, so they may come from a cache.
tolerance: relative
groups:
  frequencies: {steps: "frequency_ladder(...)[0]"}
  periods: {steps: "frequency_ladder(...)[1]"}
  long ladders: {with: {dim: {min: 64}}, cases: 30}
  tiny rungs: {with: {dim: {min: 16}, base: {min: 1e5}}, cases: 30}
examples:
  - args: {dim: 4, base: 10000}
    output: [[1.0, 0.01], [6.283185, 628.3185]]
    explanation: |
      There are two rungs, $10000^0$ and $10000^{-1/2}$. The longest period is $200\pi$ steps,
      nowhere near 10000.
  - args: {dim: 6, base: 8}
    output: [[1.0, 0.5, 0.25], [6.283185, 12.566371, 25.132741]]
    explanation: Each rung is $8^{-1/3} = 1/2$ of the one before. The next would be $1/8$.
  - args: {dim: 2, base: 500.0}
    output: [[1.0], [6.283185]]
hints:
  - The exponents are $0, 1/m, 2/m, \dots$, and stop short of 1.
  - A Python number can be raised to a tensor of exponents. A period is the number of steps that add up to a full turn, $2\pi$ radians.
  - Check both ends. The first frequency is exactly 1 and the last is still above 1/base, and each frequency times its period is one full turn.
pictures:
  - kind: log-lines
    code: torch.stack([frequency_ladder(128, base)[1] for base in (100, 10000, 1000000)])
    x: rung
    y: period, in steps
    labels: [base 100, base 10000, base 1000000]
    caption: Every ladder starts at a period of 2π. The base sets only how steeply it climbs.
equivalent:
  "dim // 2 -> dim / 2": The width is even.

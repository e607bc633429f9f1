version: 1
title: Stretch RoPE to a longer context
difficulty: easy
tags: [rope, frequencies, long context]
order: 350
requires: [frequency-ladder, rope-interleaved]
statement: |
  On a text longer than any it was trained on, a RoPE model meets angles that it has never seen.
  There are two ways to slow the rotations down. Both start from the usual ladder, in radians a
  step:

  $$\omega_i = \text{base}^{-i/m}, \qquad m = \text{dim}/2, \qquad i = 0, \dots, m - 1.$$

  - `"position"` rescales the positions, from $p$ to $p/\text{factor}$. An angle is $p \cdot \omega_i$, so
    this is the same as dividing *every* rung by `factor`.
  - `"base"` builds the ladder on $\text{base} \cdot \text{factor}$, with no further exponent on `factor`.

  Rescaling the position is not changing the base. The first slows all rungs alike, so neighbouring
  tokens become harder to tell apart. The second slows rung $i$ by only $\text{factor}^{i/m}$, and
  rung 0 stays at one radian a step on any base.

  Return the scaled ladder. Each rung must be right to its own relative precision, however small
  it is. Raise `ValueError` for any other `method`.
signature: scaled_frequencies(dim, base, method, factor)
arguments:
  dim: {type: integer, min: 2, max: 512, multiple_of: 2}
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000, 500000]}
  method: {type: choice, values: [position, base]}
  factor: {type: number, min: 1, max: 64, typical: [1, 2, 4, 8], about: How far to stretch.}
returns: A float32 tensor of shape (dim/2,).
tolerance: relative
groups:
  rescaled positions: {with: {method: position}}
  changed base: {with: {method: base}}
  unknown method: {with: {method: {values: [linear, ntk, pos, "", Base, " position"]}}, raises: ValueError, cases: 12, weight: 0.5}
edges:
  width 2: dim == 2
examples:
  - args: {dim: 4, base: 100, method: position, factor: 4}
    output: [0.25, 0.025]
    explanation: The plain ladder is $(1, 0.1)$. Both rungs become four times slower.
  - args: {dim: 4, base: 100, method: base, factor: 4}
    output: [1, 0.05]
    explanation: The base is now 400. Rung 0 has not moved, and rung 1 is only twice as slow.
  - args: {dim: 8, base: 10000, method: position, factor: 2.5}
    output: [0.4, 0.04, 0.004, 0.0004]
  - args: {dim: 4, base: 100, method: linear, factor: 4}
    raises: ValueError
regressions:
  - {args: {dim: 4, base: 100, method: ntk, factor: 1}, raises: ValueError}
hints:
  - Both methods build the same kind of ladder. They differ only in where `factor` enters.
  - One divides after raising the base to the exponents. The other multiplies before.
  - Check your two ladders at rung 0, which only one method moves. Refuse an unknown method before any shortcut, such as one for a factor of 1.
pictures:
  - kind: log-lines
    code: torch.stack([scaled_frequencies(64, 10000, m, f) for m, f in [("base", 1), ("position", 16), ("base", 16)]])
    labels: [plain, position, base]
    x: rung
    y: radians a step
    caption: A factor of 16. Rescaling the position lowers the whole ladder; changing the base tilts it about rung 0.
equivalent:
  'dim // 2 -> dim / 2': dim is even.

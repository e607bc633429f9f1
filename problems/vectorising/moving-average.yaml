version: 1
title: A moving average in linear time
difficulty: medium
tags: [vectorising, complexity, prefix sums]
order: 3550
statement: |
  Smooth each row of `x` with the mean of `window` values in a row:

  $$\text{out}_{b,t} = \frac{1}{\text{window}} \sum_{k=0}^{\text{window} - 1} x_{b,t+k}.$$

  Only whole windows count, so nothing is padded.

  For full marks, use **no Python loop over the times or over a window**; one over the $B$ rows is
  fine. That is not the whole of efficiency, though. `unfold`, pooling and convolution have no loop,
  and still add up every window from the start. **The arithmetic must not grow with `window`.**
signature: moving_average(x, window)
sizes:
  B: {min: 1, max: 4}
  T: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [B, T], scale: [1, 100], about: "One series in each row. Its values are alike in size, so running totals may be kept in float32."}
  window: {type: integer, min: 1, max: T}
returns: A float32 tensor of shape (B, T - window + 1).
cases: 100
groups:
  values: {weight: 2}
  no loops:
    with: {B: 2, T: {min: 250, max: 1000}, window: {min: 50, max: 200}}
    efficiency: {count: loops, growth: [T, window], like: 1}
  arithmetic:
    with: {B: 1, T: 4000, window: {min: 100, max: 800}}
    efficiency: {count: arithmetic, growth: [window], like: 1}
edges:
  one window: window == x.shape[1]
examples:
  - args: {x: [[1, 2, 6, 4, 2]], window: 3}
    output: [[3.0, 4.0, 4.0]]
    explanation: The first mean is $(1 + 2 + 6)/3$.
hints:
  - Two windows side by side share all but two of their values.
  - If you know the sum of everything before each position, a window's sum takes one subtraction.
  - "`cumsum` starts with the first value. The sum of everything before position 0 is 0, so put that in front."

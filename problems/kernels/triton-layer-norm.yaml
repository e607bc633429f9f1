version: 1
title: Fused layer normalisation
difficulty: medium
tags: [triton, reductions, normalisation, fusion]
order: 4050
requires: [triton-softmax]
language: triton
statement: |
  Normalise each row of a matrix, then scale and shift it. For a row $x$ of $N$ channels,

  $$\mu = \frac{1}{N} \sum_j x_j, \qquad v = \frac{1}{N} \sum_j (x_j - \mu)^2,$$

  $$\text{out}_j = \text{weight}_j \, \frac{x_j - \mu}{\sqrt{v + \epsilon}} + \text{bias}_j.$$

  The variance divides by $N$, and `eps`, $\epsilon$, goes inside the root. Only the forward pass is needed.

  As in softmax, one program can hold a whole row in one block. This time there are two sums, and
  **no one value of `other` keeps the spare lanes out of both**. `tl.where(condition, a, b)` chooses
  lane by lane.
signature: layer_norm(x, weight, bias, eps)
sizes:
  M: {min: 1, max: 40, about: The number of rows.}
  N: {min: 1, max: 2100, about: The number of channels.}
arguments:
  x: {type: array, shape: [M, N], offset: [0, 2], scale: [1], contiguous: true}
  weight: {type: array, shape: [N], contiguous: true}
  bias: {type: array, shape: [N], contiguous: true}
  eps: {type: float, min: 1e-6, max: 0.1, typical: [1e-5]}
# Where the mean dwarfs the spread, sound ways to find a variance disagree.
constraints:
  - |-
    N == 1 or (abs(x.mean(-1)) <= 10 * sqrt(x.var(-1) + eps)).all()
    # No row's mean is over 10 times the root of its variance plus `eps`, unless N is 1. So any usual formula for the variance will do.
returns: A new float32 tensor of shape (M, N).
limits: {seconds: 10}
cases: 24
groups:
  rows that fill a block: {with: {M: {max: 6}, N: {type: choice, values: [4, 16, 128, 1024]}}, cases: 4}
  any short row: {with: {N: {max: 16}}}
  long rows: {with: {M: {max: 3}, N: {type: choice, values: [65, 127, 1023, 1025, 2049, 2100]}}}
  tiny inputs: {with: {M: {max: 4}, N: {min: 3, max: 16}, x: {scale: [1e-2, 1e-3], offset: [0]}}}
examples:
  - args: {x: [[1, 2, 3], [2, 2, 2]], weight: [1, 1, 2], bias: [0, 0, 10], eps: 0.1}
    output: [[-1.14208, 0.0, 12.284161], [0.0, 0.0, 10.0]]
    explanation: The first row has mean 2 and variance 2/3. A constant row normalises to zeros, which leaves the bias.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def layer_norm_kernel(x_ptr, weight_ptr, bias_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
      pass


  def layer_norm(x, weight, bias, eps):
      M, N = x.shape
      out = torch.empty_like(x)
      # Launch one program for each row.
      return out
hints:
  - With 0 in the spare lanes, the row's sum is right. Divide it by N, and not by the length of the block.
  - Once you subtract the mean, a spare lane holds minus the mean. Set it back to 0 before you square.
  - The weight and the bias are the same for every row, so their offsets are just the columns.

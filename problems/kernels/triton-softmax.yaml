version: 1
title: Fused softmax
difficulty: medium
tags: [triton, reductions, numerical stability, fusion]
order: 4040
requires: [triton-dot-product]
language: triton
statement: |
  Return the softmax of each row of a matrix:

  $$\text{out}_{ij} = \frac{e^{x_{ij}}}{\sum_k e^{x_{ik}}}.$$

  Written out in torch, a softmax goes through memory five times. A kernel can give each row to one
  program, which loads the row once, as one block, and stores it once.

  A block's length is a power of two, which `triton.next_power_of_2(N)` finds. So a row of 5 lies in
  a block of 8, and **the three spare lanes take part in `tl.max` and `tl.sum`**. Choose what they
  hold, with `tl.load(..., other=...)`, so that they change neither.

  Logits are finite, but may lie near 1000 or −1000, where `tl.exp` gives infinity or zero. Adding one constant to
  a whole row does not change its softmax.
signature: softmax(x)
sizes:
  M: {min: 1, max: 40, about: The number of rows.}
  N: {min: 1, max: 2100, about: The number of columns.}
arguments:
  x: {type: array, shape: [M, N], scale: [1, 3], contiguous: true}
returns: A new float32 tensor of shape (M, N).
limits: {seconds: 10}
cases: 24
groups:
  rows that fill a block: {with: {M: {max: 6}, N: {type: choice, values: [4, 16, 128, 1024]}}, cases: 4}
  any short row: {with: {N: {max: 16}}}
  long rows: {with: {M: {max: 3}, N: {type: choice, values: [65, 127, 1023, 1025, 2049, 2100]}}}
  rising logits: {with: {M: {max: 2}, N: 2100}, steps: softmax(x.sort().values), cases: 2}
  large logits: {with: {M: {max: 4}, N: {type: choice, values: [3, 6, 13]}, x: {scale: [1], offset: [1000, 100, -200, -1000]}}}
  rows far apart: {with: {M: {min: 2, max: 4}, N: {type: choice, values: [2, 3, 7, 1025]}, x: {scale: [100, 1000]}}, cases: 6}
examples:
  - args: {x: [[1, 2, 3], [0, 0, 0]]}
    output: [[0.090031, 0.244728, 0.665241], [0.333333, 0.333333, 0.333333]]
    explanation: Each row lies in a block of 4. If the spare lane held 0, the second row would come out as quarters.
  - args: {x: [[1000, 1001], [-1000, -999]]}
    output: [[0.268941, 0.731059], [0.268941, 0.731059]]
    explanation: Only differences within a row matter.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
      pass


  def softmax(x):
      M, N = x.shape
      out = torch.empty_like(x)
      # Launch one program for each row.
      return out
blind_spots:
  large logits:
    half precision: Logits near 1000 are themselves rounded to four decimals. This group looks for overflow.
hints:
  - Program i takes row i, which starts at offset i * N.
  - Subtract the row's maximum before you take exponentials. Then each lies between 0 and 1.
  - A spare lane should never be the maximum, and its exponential should be 0. One value does both.

version: 1
title: Bias and ReLU, in two dimensions
difficulty: easy
tags: [triton, strides, masks, fusion]
order: 4020
requires: [triton-vector-add]
language: triton
statement: |
  Add a bias to each row of a matrix, and apply ReLU:

  $$\text{out}_{ij} = \max(x_{ij} + \text{bias}_j,\ 0).$$

  In torch that takes two trips through memory. One kernel can *fuse* them into one.

  Memory has only one dimension. A tensor's *strides* say how far apart neighbours lie along each
  axis, so `x[i, j]` is at `x_ptr + i * x.stride(0) + j * x.stride(1)`. A contiguous matrix with $N$
  columns has strides $(N, 1)$, but **`x` may be a transposed view or a slice**, with other strides.

  Blocks broadcast as tensors do. If `rows` and `cols` are one-dimensional blocks, then
  `rows[:, None] * a + cols[None, :] * b` is a *tile* of offsets. A grid may have up to three axes,
  and `tl.program_id(1)` gives a program's place along the second. A tile can hang over the bottom
  of the matrix, over its right side, or both.
signature: bias_relu(x, bias)
sizes:
  M: {min: 1, max: 140, about: The number of rows.}
  N: {min: 1, max: 1100, about: The number of columns.}
arguments:
  x: {type: array, shape: [M, N]}
  bias: {type: array, shape: [N], contiguous: true}
constraints: [M * N <= 20000]
returns: A new float32 tensor of shape (M, N).
limits: {seconds: 10}
cases: 28
groups:
  one tile: {with: {M: {max: 12}, N: {max: 12}}}
  many tiles: {with: {M: {type: choice, values: [17, 33, 64, 65, 129]}, N: {type: choice, values: [31, 33, 64, 65, 130]}}}
  long rows: {with: {M: {max: 4}, N: {type: choice, values: [257, 1024, 1025, 1100]}}, cases: 4}
  a transposed view: {with: {M: {min: 2, max: 40}, N: {min: 2, max: 40}}, steps: "bias_relu(x.T.contiguous().T, bias)"}
edges:
  non-contiguous input: strided
examples:
  - args: {x: [[1, -2, 3], [-4, 5, -6]], bias: [1, 1, 2]}
    output: [[2.0, 0.0, 5.0], [0.0, 6.0, 0.0]]
    explanation: With the bias, the rows are $(2, -1, 5)$ and $(-3, 6, -4)$.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def bias_relu_kernel(x_ptr, bias_ptr, out_ptr, M, N, row_stride, col_stride, BLOCK: tl.constexpr):
      pass


  def bias_relu(x, bias):
      M, N = x.shape
      out = x.new_empty(M, N)
      # Launch one program for each tile.
      return out
hints:
  - Work out this program's rows from `tl.program_id(0)` and its columns from `tl.program_id(1)`, each as in vector addition.
  - The tile's mask has two halves, one for rows and one for columns. Broadcast them, and join them with `&`.
  - The bias needs only the columns and their mask. `tl.maximum` works element by element.
  - The result has strides of its own. `x.new_empty(M, N)` is contiguous, but `torch.empty_like(x)` may copy the layout of `x`.

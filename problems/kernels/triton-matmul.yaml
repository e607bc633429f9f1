version: 1
title: A tiled matrix product
difficulty: medium
tags: [triton, tiles, loops, strides]
order: 4080
requires: [triton-bias-relu]
language: triton
statement: |
  Return the product $C = AB$ of an $M \times K$ matrix and a $K \times N$ one.

  Give each program one tile of $C$. It walks along $K$, a block at a time. In each turn it loads a
  tile of $A$ and a tile of $B$, multiplies them with `tl.dot`, and adds that to an *accumulator*,
  which it stores once at the end. Each number that it loads is used for a whole row or column of
  the tile, and that reuse is what makes a GPU fast.

  - Give the tiles sides of at least 16, which `tl.dot` needs along $K$.
  - **None of $M$, $N$ and $K$ need be a multiple of the tile's side.** What hangs over the end of
    $K$ takes part in the sums.
  - Either input may be a transposed view or a slice, so use its strides.
  - Keep float32 throughout. On a GPU, `tl.dot` rounds its inputs to TF32 unless you pass
    `input_precision="ieee"`; the grader makes that the default.
signature: matmul(a, b)
sizes:
  M: {min: 1, max: 140}
  N: {min: 1, max: 140}
  K: {min: 1, max: 140}
arguments:
  a: {type: array, shape: [M, K]}
  b: {type: array, shape: [K, N]}
constraints: [M * N * K <= 600000]
returns: A new float32 tensor of shape (M, N).
limits: {seconds: 10}
cases: 24
groups:
  one tile: {with: {M: {max: 16}, N: {max: 16}, K: {max: 16}}}
  a long sum: {with: {M: {max: 16}, N: {max: 16}, K: {type: choice, values: [17, 33, 64, 65, 128, 129]}}}
  many tiles:
    with:
      M: {type: choice, values: [33, 64, 65, 129]}
      N: {type: choice, values: [31, 64, 70, 130]}
      K: {type: choice, values: [5, 32, 35]}
  transposed views:
    with: {M: {min: 2, max: 16}, N: {min: 2, max: 16}, K: {type: choice, values: [3, 20, 70]}}
    steps: matmul(a.T.contiguous().T, b.T.contiguous().T)
    cases: 4
edges:
  non-contiguous input: strided
examples:
  - args: {a: [[1, 2, 3], [4, 5, 6]], b: [[1, 0], [0, 1], [1, 1]]}
    output: [[4.0, 5.0], [10.0, 11.0]]
    explanation: One program makes one turn. Nearly all of both tiles is masked, and holds zeros.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def matmul_kernel(
      a_ptr, b_ptr, c_ptr, M, N, K,
      a_row_stride, a_col_stride, b_row_stride, b_col_stride,
      BLOCK: tl.constexpr,
  ):
      pass


  def matmul(a, b):
      (M, K), N = a.shape, b.shape[1]
      c = a.new_empty(M, N)
      # Launch one program for each tile of c.
      return c
equivalent:
  'other=0 -> other=1': The other factor is still 0 in those lanes.
  'other=0 -> other=1 (2)': The other factor is still 0 in those lanes.
hints:
  - Find the tile's rows and columns as in the two-dimensional problem. Start the accumulator with `tl.zeros`.
  - In each turn, the tile of A is the rows by this turn's block of K, and the tile of B is that block by the columns.
  - Each load needs a mask for both of its axes, and zeros where it is masked. The mask along K changes from turn to turn.

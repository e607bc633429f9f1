version: 1
title: Rotary embeddings in a kernel
difficulty: medium
tags: [triton, rope, strides, indexing]
order: 4070
requires: [triton-bias-relu]
language: triton
statement: |
  Rotary position embedding turns pairs of a query's channels by angles that depend on the token's
  position. Here `x` has shape $(B, S, H, D)$: batch, position, head and channel. Channel $i$ of the
  first half pairs with channel $i + D/2$, as in Llama. For each $i < D/2$, at position $s$,

  $$\text{out}_i = x_i \cos_{s,i} - x_{i + D/2} \sin_{s,i}, \qquad
  \text{out}_{i + D/2} = x_{i + D/2} \cos_{s,i} + x_i \sin_{s,i}.$$

  The tables `cos` and `sin` are given, and every sequence and head shares them. The tests fill them
  with any numbers from −1 to 1.

  The arithmetic is short, and the work is in the indexing. A block cannot be sliced, so load each
  half by itself. **Neither $H$ nor $D/2$ need be a power of two.** Return a new tensor, and leave
  `x` as it is.
signature: apply_rope(x, cos, sin)
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 70}
  H: {min: 1, max: 9}
  D: {min: 2, max: 160, multiple_of: 2}
arguments:
  x: {type: array, shape: [B, S, H, D], contiguous: true}
  cos: {type: array, shape: [S, D // 2], min: -1, max: 1, contiguous: true}
  sin: {type: array, shape: [S, D // 2], min: -1, max: 1, contiguous: true}
constraints: [B * S * H <= 150]
returns: A new float32 tensor of the shape of `x`.
limits: {seconds: 10}
cases: 20
groups:
  one sequence and one head: {with: {B: 1, H: 1, S: {max: 5}, D: {type: choice, values: [4, 16]}}, cases: 4}
  batches and heads: {with: {S: {max: 4}, D: {type: choice, values: [4, 16]}}}
  any width: {with: {B: {max: 2}, S: {max: 3}, H: {max: 3}, D: {type: choice, values: [2, 6, 10, 96, 130, 160]}}}
  long sequences: {with: {B: {max: 2}, H: 1, S: {type: choice, values: [17, 33, 70]}, D: 6}, cases: 2}
examples:
  - args: {x: [[[[5, 0]]]], cos: [[0.6]], sin: [[0.8]]}
    output: [[[[3.0, 4.0]]]]
    explanation: One token, one head and one pair. The point $(5, 0)$ turns to $(3, 4)$.
  - args: {x: [[[[1, 2, 3, 4]], [[1, 2, 3, 4]]]], cos: [[1, 1], [0, 1]], sin: [[0, 0], [1, 0]]}
    output: [[[[1.0, 2.0, 3.0, 4.0]], [[-3.0, 2.0, 1.0, 4.0]]]]
    explanation: Position 0 is not turned. At position 1, channels 0 and 2 make a quarter turn, from $(1, 3)$ to $(-3, 1)$.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def rope_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr):  # add the sizes that you need
      pass


  def apply_rope(x, cos, sin):
      B, S, H, D = x.shape
      out = torch.empty_like(x)
      return out
equivalent:
  'D // 2 -> D': A longer block only has more lanes that are masked.
hints:
  - Give each of the B * S tokens a program. Its tile is the heads by the first half of the channels.
  - Token t starts at offset t * H * D, and its position is t modulo S. The second half lies D / 2 further on than the first.
  - A row of the tables has D / 2 entries, not D. Mask the channels at D / 2, and the heads at H.

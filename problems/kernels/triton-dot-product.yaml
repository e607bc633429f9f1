version: 1
title: A dot product, summed across programs
difficulty: easy
tags: [triton, reductions, atomics]
order: 4030
requires: [triton-vector-add]
language: triton
statement: |
  Return $\sum_i x_i \, y_i$.

  A *reduction* turns many numbers into one. Within a block that is easy: `tl.sum(block)` gives a
  scalar. Mind the lanes that a mask switched off, since they take part too.
  `tl.load(pointers, mask=mask, other=value)` says what they hold.

  The hard part is to join the sums of different programs. They run at the same time, so if each
  loads a total, adds to it and stores it, they overwrite each other's work. That is a *data race*,
  and it fails here even though the interpreter runs one program after another. There are two ways out:

  - `tl.atomic_add(pointer, value)` loads, adds and stores in one step that nothing can interrupt.
  - Each program stores its sum in a place of its own, and a second launch adds those up.

  The last addition must be a kernel's too, so `partial.sum()` in torch will not do.
signature: dot_product(x, y)
sizes:
  n: {min: 1, max: 4200}
arguments:
  x: {type: array, shape: [n], contiguous: true}
  y: {type: array, shape: [n], contiguous: true}
returns: A float32 tensor of shape (1,).
limits: {seconds: 10}
cases: 27
groups:
  short vectors: {with: {n: {max: 64}}}
  whole blocks: {with: {n: {type: choice, values: [128, 256, 1024, 2048, 4096]}}, cases: 5}
  around a block's end: {with: {n: {type: choice, values: [127, 129, 255, 257, 513, 1023, 1025, 2049, 4097, 4200]}}}
examples:
  - args: {x: [1, 2, 3], y: [4, -5, 6]}
    output: [12.0]
    explanation: $4 - 10 + 18 = 12$.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def dot_kernel(x_ptr, y_ptr, total_ptr, n, BLOCK: tl.constexpr):
      pass


  def dot_product(x, y):
      ...
equivalent:
  'other=0 -> other=1': The other factor is still 0 in those lanes.
  'other=0 -> other=1 (2)': The other factor is still 0 in those lanes.
hints:
  - Load a block of each vector as in vector addition, with 0 in the lanes beyond the end.
  - Multiply the blocks, and sum the products to a scalar. Add that to the total with an atomic.
  - An atomic adds to what is already there, so the total must start at zero. `torch.empty` does not do that.

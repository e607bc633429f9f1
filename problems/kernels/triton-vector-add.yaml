version: 1
title: Vector addition, your first kernel
difficulty: easy
tags: [triton, programs, masks]
order: 4010
language: triton
statement: |
  Add two vectors, $\text{out}_i = x_i + y_i$, in a Triton kernel.

  A *kernel* is a function marked `@triton.jit`. The call `kernel[grid](...)` starts many copies of
  it, called *programs*, which run side by side. The `grid` is a tuple that says how many. All get
  the same arguments, and each asks `tl.program_id(0)` which one it is: 0, 1, 2 and so on.

  A tensor arrives in a kernel as a *pointer* to its first element, with no shape. So `x_ptr + 5`
  points at `x[5]`. A program works on a whole *block* of elements at once:

  | in a kernel | gives |
  |---|---|
  | `tl.arange(0, BLOCK)` | the block 0, 1, …, `BLOCK` − 1 |
  | `x_ptr + offsets` | a block of pointers |
  | `tl.load(pointers, mask=mask)` | the values there |
  | `tl.store(pointers, values, mask=mask)` | nothing; it writes them |

  `BLOCK` must be a power of two that is known when the kernel is compiled, which is what
  `tl.constexpr` says. The length $n$ is any number, so **the last block may hang over the end**. A
  *mask* is a block of booleans, and memory is touched only where it is true. Each place in a block
  is called a *lane*.

  Choose the block size yourself. `triton.cdiv(a, b)` divides and rounds up.
signature: vector_add(x, y)
sizes:
  n: {min: 1, max: 4200}
arguments:
  x: {type: array, shape: [n], contiguous: true}
  y: {type: array, shape: [n], contiguous: true}
returns: A new float32 tensor of shape (n,).
limits: {seconds: 10}
cases: 30
groups:
  short vectors: {with: {n: {max: 64}}}
  whole blocks: {with: {n: {type: choice, values: [128, 256, 1024, 2048, 4096]}}, cases: 5}
  around a block's end: {with: {n: {type: choice, values: [127, 129, 255, 257, 513, 1023, 1025, 2049, 4097, 4200]}}}
examples:
  - args: {x: [1, 2, 3], y: [10, 20, 30]}
    output: [11.0, 22.0, 33.0]
    explanation: One program is enough. Its mask is true at offsets 0, 1 and 2, and false in the rest of its block.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
      # 1. Work out this program's offsets, and which of them are below n.
      # 2. Load x and y there, and store their sum.
      pass


  def vector_add(x, y):
      out = torch.empty_like(x)
      n = x.numel()
      grid = (1,)  # How many programs does it take?
      add_kernel[grid](x, y, out, n, BLOCK=1024)
      return out
hints:
  - With blocks of 1024, program 0 takes offsets 0 to 1023, and program 1 takes 1024 to 2047. Where does program p start?
  - Compare the offsets with n to get the mask. Both loads need it, and so does the store.
  - 1025 elements need two programs, so round the number of programs up.

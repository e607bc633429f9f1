version: 1
title: Cross-entropy, a block at a time
difficulty: medium
tags: [triton, loops, numerical stability, loss]
order: 4060
requires: [triton-softmax]
language: triton
statement: |
  Return each row's cross-entropy loss. For a row $x$ of $V$ logits whose right class is $t$,

  $$\text{loss} = \log \sum_j e^{x_j} - x_t.$$

  A label of −100 marks padding. That row's loss is 0, and there is no $x_t$ to load.

  A real vocabulary is too long for one block, so practise walking along the row in a loop:
  `for start in range(0, V, BLOCK)`. Logits are finite, but may lie near 1000 or −1000. So the
  exponentials need a shift by the maximum, which you do not know until the end.

  The *online* method keeps the
  maximum so far, $m$, and the sum so far, $s = \sum_j e^{x_j - m}$. When a block raises the maximum
  to $m'$, the old sum becomes $s \, e^{m - m'}$. Flash attention rests on the same step.

  Any method that gives the right losses passes.
signature: cross_entropy(logits, labels)
sizes:
  M: {min: 1, max: 40, about: The number of rows.}
  V: {min: 1, max: 4200, about: The number of classes.}
arguments:
  logits: {type: array, shape: [M, V], scale: [1, 3], contiguous: true}
  right_class: {type: array, shape: [M], dtype: int64, min: 0, max: V - 1, contiguous: true}
  is_padding: {type: array, shape: [M], dtype: bool, contiguous: true}
  labels: {type: computed, value: "where(is_padding, -100, right_class)", about: "A contiguous int64 tensor of shape (M,). Each is a class from 0 to V − 1, or −100."}
returns: A float32 tensor of shape (M,).
limits: {seconds: 10}
cases: 24
groups:
  few classes: {with: {V: {max: 16}, is_padding: &none {type: computed, value: right_class < 0}}}
  many classes: {with: {M: {max: 3}, V: {type: choice, values: [129, 1023, 1024, 1025, 2049, 4200]}, is_padding: *none}}
  rising logits:
    with: {M: {max: 2}, V: 4200, is_padding: *none}
    steps: cross_entropy(logits.sort().values, labels)
    cases: 2
  large logits: {with: {M: {max: 3}, V: {type: choice, values: [3, 6, 1025]}, logits: {scale: [1, 100], offset: [1000, -1000]}, is_padding: *none}}
  padding: {with: {M: {min: 3, max: 8}, V: {min: 2, max: 200}}}
examples:
  - args: {logits: [[0, 0, 0], [1, 2, 3], [1, 2, 3]], right_class: [1, 2, 0], is_padding: [false, false, true]}
    output: [1.098612, 0.407606, 0.0]
    explanation: Three equal logits give $\log 3$, whatever the label. The last row is padding.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def cross_entropy_kernel(logits_ptr, labels_ptr, losses_ptr, V, BLOCK: tl.constexpr):
      pass


  def cross_entropy(logits, labels):
      M, V = logits.shape
      losses = logits.new_empty(M)
      # Launch one program for each row.
      return losses
equivalent:
  'total = 0.0 -> total = 1.0': The first turn multiplies it by the exponential of minus infinity.
hints:
  - Start the maximum at minus infinity and the sum at 0.0. A variable must keep its type through a loop, so 0 will not do.
  - In each turn, find the new maximum first. Rescale the old sum, and then add the block's exponentials.
  - At the end, the log of the whole sum is the maximum plus the log of your sum.
  - "`tl.load` of a single pointer gives a scalar, and a scalar can be an offset. Mask the load of the label's logit, or put it under an `if`."

version: 1
title: Flash attention
difficulty: hard
tags: [triton, attention, tiles, numerical stability]
order: 4090
requires: [triton-cross-entropy, triton-matmul]
language: triton
statement: |
  For each sequence and head, return

  $$\text{softmax}\!\left(\frac{Q K^\top}{\sqrt{D}}\right) V,$$

  with the softmax along the keys. If `causal` is true, query $i$ sees only the keys $j \le i$.

  Flash attention **never stores the $S \times S$ scores**. A program takes a block of queries, and
  walks along the keys and values a block at a time. For each query it keeps the greatest score so
  far, $m$; the sum of the weights $e^{s - m}$ so far, $\ell$; and the weighted sum of the values so
  far, $o$. A new block of scores $s$ updates them:

  $$m' = \max(m, \max_j s_j), \qquad \ell' = e^{m - m'} \ell + \sum_j e^{s_j - m'}, \qquad
  o' = e^{m - m'} o + \sum_j e^{s_j - m'} v_j.$$

  The result is $o / \ell$. $D$ is a power of two that suits `tl.dot`, but **$S$ is any number**, so
  the last block holds keys that do not exist. Scores may be in the hundreds, of either sign. Keep
  float32 throughout. Only the forward pass is needed.

  The group “long input” fails if you allocate a tensor of $S^2$ elements or more.
signature: flash_attention(q, k, v, causal)
sizes:
  B: {min: 1, max: 2, about: The number of sequences.}
  H: {min: 1, max: 3, about: The number of heads.}
  S: {min: 1, max: 200, about: The number of tokens.}
arguments:
  D: {type: choice, values: [16, 32, 64], about: The width of a head.}
  q: {type: array, shape: [B, H, S, D], scale: [1], contiguous: true}
  k: {type: array, shape: [B, H, S, D], scale: [1], contiguous: true}
  v: {type: array, shape: [B, H, S, D], scale: [1], contiguous: true}
  causal: {type: boolean}
returns: A new float32 tensor of the shape of `q`.
limits: {seconds: 10}
cases: 20
groups:
  one block: {with: {S: {max: 16}, causal: false}}
  many blocks: {with: {B: 1, H: {max: 2}, S: {type: choice, values: [33, 64, 65, 129]}, D: 16, causal: false}, cases: 4}
  causal: {with: {B: 1, H: {max: 2}, S: {type: choice, values: [2, 5, 17, 64, 65, 130]}, D: 16, causal: true}}
  large scores:
    with: {B: 1, H: 1, S: {type: choice, values: [3, 70]}, D: 16, q: {offset: [6, -6]}, k: {offset: [6]}}
    cases: 6
  long input: {with: {B: 1, H: 1, S: 200, D: 16}, largest_tensor: S * S - 1, cases: 2}
examples:
  - args: {causal: true}
    steps: |
      zeros = torch.zeros(1, 1, 2, 16, device=device)
      values = torch.arange(32.0, device=device).reshape(1, 1, 2, 16)
      flash_attention(zeros, zeros, values, causal)[0, 0, :, :3]
    output: [[0.0, 1.0, 2.0], [8.0, 9.0, 10.0]]
    explanation: All the scores are equal. Query 0 sees only the first value, and query 1 gets the mean of both.
starter: |
  import torch
  import triton
  import triton.language as tl


  @triton.jit
  def attention_kernel(
      q_ptr, k_ptr, v_ptr, out_ptr, S, scale,
      D: tl.constexpr, CAUSAL: tl.constexpr, BLOCK: tl.constexpr,
  ):
      pass


  def flash_attention(q, k, v, causal):
      B, H, S, D = q.shape
      out = torch.empty_like(q)
      # Launch one program for each block of queries, in each of the B * H heads.
      return out
equivalent:
  'other=0 -> other=1': A key that does not exist has a weight of 0, so any finite value will do.
hints:
  - The inputs are contiguous, so head h of the B * H starts at offset h * S * D in each. `tl.trans` transposes a tile.
  - A key that does not exist still gets a score, and so a weight. Set its score to minus infinity, as for a key in the future.
  - The maximum and the sum have one entry for each query. Rescale both the sum and the weighted values before you add to them, and divide only once, after the loop.
  - With a causal mask, the loop can stop after this block's last query. That halves the work.

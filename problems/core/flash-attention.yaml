version: 1
title: Flash attention
difficulty: hard
tags: [attention, online softmax, memory]
order: 700
requires: [attention]
statement: |
  Plain attention writes out all $S \times S$ scores, and moving them costs more than computing
  them. Flash attention gives the very same result,

  $$\text{out} = \text{softmax}\left(\frac{Q K^\top}{\sqrt{D}}\right) V,$$

  with no mask, but reads the keys and values `block_size` at a time.

  The obstacle is that a softmax needs its whole row. The *online softmax* keeps three things for
  each query: the largest score so far $m$, the total $l$ of $e^{s - m}$, and the sum $o$ of the
  values weighted alike. A block with scores $s_j$ and values $v_j$ updates them to

  $$m' = \max(m, \max_j s_j), \qquad l' = e^{m - m'} l + \sum_j e^{s_j - m'}, \qquad o' = e^{m - m'} o + \sum_j e^{s_j - m'} v_j.$$

  After the last block the result is $o/l$. You may cut the queries into blocks too.

  `block_size` need not divide $S$, and may exceed it. Scores reach the tens of thousands, of
  either sign. **On a long input with small blocks, no tensor that you form may have $S \times S$
  elements.**

  The result is differentiated in `Q`, `K` and `V`, so take care with updates in place. PyTorch's
  built-in attention is forbidden.
signature: flash_attention(Q, K, V, block_size=32)
keywords: true
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 80}
  D: {min: 1, max: 32}
arguments:
  Q: {type: array, shape: [B, S, D], about: The queries.}
  K: {type: array, shape: [B, S, D], about: The keys.}
  V: {type: array, shape: [B, S, D], about: One value for each key.}
  block_size: {type: integer, min: 1, max: 96, about: How many keys to take at a time.}
constraints: [S <= 12 * block_size]
returns: A float32 tensor of shape (B, S, D).
forbids: [scaled_dot_product_attention, multi_head_attention*, torch.nn.attention.flex_attention.flex_attention]
groups:
  whole blocks: {with: {block_size: {max: 16}, S: {min: 2 * block_size, max: 4 * block_size, multiple_of: block_size}}, cases: 30}
  any block size: {with: {S: {min: 3}}, when: S > block_size}
  one block:
    with:
      S: {type: either, options: [{type: computed, value: "min(block_size, 80)"}, {type: integer, min: 1, max: 80}]}
    when: S <= block_size
    weight: 0.5
  # Large scores get small values: weights taken as exp(s - logsumexp(s)) lose digits as s grows.
  large scores: {with: {Q: {scale: [30, 100]}, K: {offset: [0, 3]}, V: {scale: [0.2]}, block_size: {max: S}}}
  tiny and huge inputs: {with: {Q: {scale: [1e-3, 1]}, V: {scale: [1e-2, 1e6]}}, cases: 16, weight: 0.5}
  # An (S, block_size, D) tensor of products fits under the bound.
  long input: {with: {B: 1, S: {min: 66}, D: {max: 5}, block_size: {min: 9, max: 12}}, largest_tensor: S * S - 1, cases: 4, weight: 2}
  gradients: {with: {Q: {scale: [0.5]}, K: {scale: [0.5]}, block_size: {max: S + 1}}, gradients: [Q, K, V]}
edges:
  a short last block: S % block_size != 0
examples:
  - args: {Q: [[[0], [0], [0]]], K: [[[1], [2], [3]]], V: [[[3], [6], [12]]], block_size: 2}
    output: [[[7.0], [7.0], [7.0]]]
    explanation: All scores are 0. The first block leaves $l = 2$ and $o = 9$, and the short last block makes them 3 and 21.
  - args: {Q: [[[1], [-1]]], K: [[[0], [1]]], V: [[[10], [20]]], block_size: 1}
    output: [[[17.3106], [12.6894]]]
    explanation: The first query starts with $m = 0$, $l = 1$ and $o = 10$. The next key raises $m$ to 1, so those shrink by $1/e$, and the result is $(10/e + 20)/(1/e + 1)$.
  - args: {Q: [[[100, 0], [-100, 0]]], K: [[[10, 1], [9, 2]]], V: [[[1, 2], [3, 4]]]}
    output: [[[1.0, 2.0], [3.0, 4.0]]]
regressions:
  # A key of zeros in a short last block is no padding.
  - args: {Q: [[[0], [0], [0]]], K: [[[1], [2], [0]]], V: [[[3], [6], [12]]], block_size: 2}
  # Every score is far below 0.
  - args: {Q: [[[900], [950]]], K: [[[-100], [-90]]], V: [[[1], [2]]], block_size: 1}
  - args: {Q: [[[900], [950], [990]]], K: [[[-100], [-90], [-95]]], V: [[[1], [2], [3]]], block_size: 2}
hints:
  - One loop, over the blocks of keys and values, is enough. All the queries against one block make only (B, S, block_size) scores.
  - Start m, l and o at values that the first block wipes out. For m that is not 0, since a whole row of scores may be very negative.
  - Both sums were taken relative to the old maximum, so both must be moved to the new one before a block is added. Keep the old maximum until then, and divide only at the end.
equivalent:
  'Q, K, V, block_size=32 -> Q, K, V, block_size=33': &any_block Every block size gives the same result.
  'block_size -> a constant': *any_block
  '..._tensor(-math.inf), 0, 0) -> ..._tensor(-math.inf), 1, 0)': &shrunk The first block multiplies both sums by exp(-inf), which is 0.
  '...nsor(-math.inf), 0, 0) -> ...nsor(-math.inf), 0, 1)': *shrunk

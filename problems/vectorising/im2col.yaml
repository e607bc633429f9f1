version: 1
title: Patches as columns
difficulty: hard
tags: [vectorising, numpy, convolution, indexing]
order: 3560
statement: |
  A convolution is fast once it is a matrix product. `im2col` prepares that: it copies each
  $k \times k$ patch of an image into a column.

  First put `padding` zeros on all four sides of each channel. Patches then start every `stride`
  pixels, from the top left, and only whole patches count. That makes $H'$ rows of $W'$ patches:

  $$H' = \lfloor (H + 2\,\text{padding} - k)/\text{stride} \rfloor + 1,$$

  and $W'$ likewise. The patch in row $i$ and column $j$ goes to column $i W' + j$ of the result.
  Within it, the pixel of channel $c$ at offset $(u, v)$ goes to row $c k^2 + u k + v$.

  For full marks, use **no Python loop over the rows or columns of the image**. A loop over the
  channels, or over the offsets within a patch, is fine.
signature: im2col(image, k, stride=1, padding=0)
arrays: numpy
keywords: true
sizes:
  C: {min: 1, max: 4}
  H: {min: 1, max: 16}
  W: {min: 1, max: 16}
arguments:
  image: {type: array, shape: [C, H, W]}
  k: {type: integer, min: 1, max: 5, about: The side of a patch.}
  stride: {type: integer, min: 1, max: 4}
  padding: {type: integer, min: 0, max: 3}
constraints: ["k <= min(H, W) + 2 * padding"]
returns: An array of float64, of shape (C·k·k, H′·W′).
forbids: [unfold]
tolerance: exact
cases: 100
groups:
  every patch: {with: {stride: 1, padding: 0}}
  strides: {with: {stride: {min: 2}, padding: 0}}
  padding: {with: {padding: {min: 1}}}
  no loops:
    with: {C: 2, H: {min: 17, max: 68}, W: {min: 18, max: 74}, k: 3, stride: 1, padding: 1}
    efficiency: {count: loops, growth: [H, W], like: 1}
    weight: 2
examples:
  - args: {image: [[[1, 2, 3], [4, 5, 6]]], k: 2}
    output: [[1, 2], [2, 3], [4, 5], [5, 6]]
    explanation: There are two patches. The first holds 1, 2, 4 and 5.
  - args: {image: [[[1, 2], [3, 4]]], k: 2, stride: 2, padding: 1}
    output: [[0, 0, 0, 4], [0, 0, 3, 0], [0, 2, 0, 0], [1, 0, 0, 0]]
    explanation: Each of the four patches holds one pixel and three zeros.
regressions:
  # Two images of the same size once they are padded.
  - steps: |
      _ = im2col(np.ones((1, 4, 4)), 2, 1, 0), im2col(np.ones((1, 4, 4)), 2, 1, 1)
      im2col(np.ones((1, 2, 2)), 2, 1, 2)
hints:
  - "Think of a row of the result, and not a column. It is one offset in every patch, which is a strided slice of the padded image."
  - "Without any loop: the pixel's row is `stride * i + u`, and its column `stride * j + v`. Broadcast those two, and index with them."
  - Whichever way you gather the pixels, order the axes as (C, k, k, H′, W′) before you reshape.

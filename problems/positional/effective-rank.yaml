version: 1
title: Effective rank
difficulty: medium
tags: [linear-algebra, svd, diffusion]
order: 60
requires: [embedding-similarity]
statement: |
  An embedding with 256 channels need not use 256 directions. Stack the embeddings of many
  timesteps as the rows of a matrix, and its singular values $\sigma_1 \ge \sigma_2 \ge \dots$ tell
  how many directions matter. The *energy* along direction $j$ is $\sigma_j^2$, and the effective
  rank is the least $k$ with

  $$\sigma_1^2 + \dots + \sigma_k^2 \ge \text{energy} \cdot (\sigma_1^2 + \sigma_2^2 + \dots).$$

  Unlike PCA, take the matrix as it is, with no centring. It may be tall or wide, tiny or huge,
  and multiplying it by a constant must not change the answer. `energy` never falls at a tie.

  At `energy` 0.99, on base 10000, steps 0 to 999 have effective rank 57, 93 and 147 at widths 128,
  256 and 512: doubling the width buys far less than double. And 1000 evenly spaced times in
  $[0, 1]$ have effective rank **1** at width 256. That is why such times need a scale.
signature: effective_rank(matrix, energy)
sizes:
  M: {min: 1, max: 256}
  N: {min: 1, max: 128}
arguments:
  matrix: {type: array, shape: [M, N]}
  energy: {type: float, min: 0.5, max: 0.999, typical: [0.9, 0.95, 0.99], about: The share of the total to reach.}
  left: {type: array, shape: [M, inner]}
  right: {type: array, shape: [inner, N]}
  inner: {type: integer, min: 2, max: 9}
  decay: {type: float, min: 0.05, max: 1}
constraints:
  - |-
    1e-6 <= abs(matrix).max() <= 1e6
    # The largest magnitude in `matrix` lies between $10^{-6}$ and $10^6$.
  - M * N <= 8192
returns: An integer from 1 to min(M, N), as a Python int or a 0-d tensor.
groups:
  random matrices:
  low rank:
    with: {M: {min: 6}, N: {min: 6}, matrix: {type: computed, value: left.dot(right)}}
  fading directions:
    with:
      M: {min: 6}
      N: {min: 6}
      energy: {min: 0.95}
      matrix: {type: computed, value: "(left / exp(decay * arange(inner))).dot(right)"}
  far from centred: {with: {M: {min: 3}, N: {min: 3}, energy: {min: 0.8}, matrix: {offset: [1, -2, 5]}}}
  tiny and huge: {with: {M: {min: 2}, N: {min: 2}, matrix: {scale: [5e-7, 1e-6, 1e-4, 1e5]}}}
  large matrices: {with: {M: {min: 80}, N: {min: 72}, energy: {min: 0.99}}, cases: 4, weight: 0.5}
examples:
  - args: {matrix: [[3.0, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 1.0]], energy: 0.9}
    output: 2
    explanation: The energies are 9, 4 and 1. One direction holds 9/14 = 0.64 of their total, and two hold 13/14 = 0.93.
  - args: {matrix: [[1.0, 2.0], [2.0, 4.0], [3.0, 6.0]], energy: 0.999}
    output: 1
    explanation: Every row is a multiple of the first.
  - args: {matrix: [[11.0, 10.0], [9.0, 10.0], [10.0, 11.0], [10.0, 9.0]], energy: 0.99}
    output: 1
    explanation: The rows all point nearly the same way. Centred, they would need both directions.
  - args: {matrix: [[1.0, 0.0, 1.0], [0.0, 1.0, 0.0]], energy: 0.7}
    output: 2
regressions:
  # A repeated row adds energy.
  - args: {matrix: [[1, 0], [1, 0], [1, 0], [1, 0], [0, 1]], energy: 0.7}
  # Many faint directions hold more than the energy that may be left out.
  - steps: effective_rank(torch.diag(torch.tensor([1.0] + [0.0045] * 89, device=device)), 0.999)
  # Every one of many directions counts.
  - steps: effective_rank(torch.eye(90, device=device), 0.999)
hints:
  - "`torch.linalg.svdvals` gives the singular values, largest first."
  - The energies' running sum, as a share of their total, climbs to 1. Add no epsilon, since the total can be as small as $10^{-12}$.
  - The answer is a count, not an index. If the first direction alone reaches `energy`, it is 1.
pictures:
  - kind: lines
    code: torch.tensor([[float(effective_rank(torch.view_as_real(torch.exp(1j * torch.linspace(0, scale, 200)[:, None] * 10000 ** (-torch.arange(32) / 32))).flatten(1), 0.99)) for scale in range(1, 201)]])
    x: scale
    x_range: [1, 200]
    y: effective rank
    caption: Times in [0, 1], embedded at width 64. Unscaled they fill a single direction, and a scale opens up more.
equivalent:
  "shares < energy -> shares <= energy": They differ only at a tie, which never occurs.

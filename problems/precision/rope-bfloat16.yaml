version: 1
title: RoPE in bfloat16
difficulty: medium
tags: [rope, bfloat16, mixed precision]
order: 2000
requires: [rope-interleaved]
statement: |
  Models keep their activations in bfloat16, which has the range of float32 but only 8 significant
  bits. That is enough for a query, and far too little for an angle. In bfloat16, 257 rounds to
  256, and from 1024 on only every eighth position exists, so neighbouring tokens fall together.
  Even with exact positions, a frequency that is off by 0.2% can put the angle at position 2000
  off by radians.

  Write RoPE for a bfloat16 `x`. Pair $i$ is channels $2i$ and $2i + 1$, and its speed in radians a
  step is

  $$\omega_i = \text{base}^{-i/(D/2)}, \qquad i = 0, \dots, D/2 - 1.$$

  In token $s$ it turns by $\theta = \text{positions}[s] \cdot \omega_i$, from $(a, b)$ to

  $$(a \cos\theta - b \sin\theta, \; a \sin\theta + b \cos\theta).$$

  The result must be bfloat16, and as accurate at position 2048 as at position 1. So keep the
  positions, the frequencies and the angles in float32 or better. Cosines and sines lie in
  $[-1, 1]$, where rounding does little harm: from there on, either dtype will do.

  The result must be differentiable in `x`. The examples show values before the last rounding.
signature: rope_bfloat16(x, positions, base=10000.0)
sizes:
  S: {min: 1, max: 2048}
  D: {min: 2, max: 512, multiple_of: 2}
arguments:
  x: {type: array, shape: [..., S, D], dtype: bfloat16, scale: [1, 100], about: Queries or keys of S tokens.}
  positions:
    type: array
    shape: [S]
    dtype: [int64, float32]
    min: 0
    max: 2048
    about: Each token's position, in any order. All batches and heads share them.
  base: {type: number, min: 2, max: 1e6, typical: [100, 10000, 500000]}
constraints: [x.size <= 4096]
returns: A bfloat16 tensor with the shape of `x`.
groups:
  early positions: {with: {positions: {max: 2}}, weight: 0.5}
  late positions: {with: {x: {shape: [[S, D], [..., 2, S, D]]}, positions: {min: 1024}}, weight: 2}
  gradients: {gradients: [x], cases: 40}
edges:
  batches and heads: x.ndim > 2
  fractional positions: positions.dtype == 'float32'
  width 2: x.shape[-1] == 2
  non-contiguous input: strided
examples:
  - args: {x: [[1, 0], [1, 0]], positions: [256, 257]}
    output: [[-0.039791, -0.999208], [0.819306, -0.573357]]
    explanation: The rows are $(\cos 256, \sin 256)$ and $(\cos 257, \sin 257)$. With the positions in bfloat16, both would equal the first.
  - args: {x: [[1, 0, 1, 0]], positions: [2000], base: 10}
    output: [[-0.36746, 0.93004, -0.544402, -0.838824]]
    explanation: The second angle is $2000 \cdot 0.316228 = 632.46$. The nearest bfloat16 is 632, which is 26° short.
  - args: {x: [[[0, 1], [2, 0]]], positions: [2.5, 0.5]}
    output: [[[-0.598472, -0.801144], [1.755165, 0.958851]]]
regressions:
  # bfloat16 holds numbers that float16 cannot.
  - args: {x: [[131072, -262144]], positions: [3]}
  # Two decoding steps whose positions are equal in bfloat16.
  - args: {x: [[1, 0]], positions: [256]}
    steps: |
      rope_bfloat16(x, positions)
      rope_bfloat16(x, positions + 1)
hints:
  - Try `torch.arange(1024, 1040).bfloat16()`. Which of your tensors could not bear such rounding?
  - Nothing that comes before `cos` and `sin` may take its dtype from `x`. Beware of `dtype=x.dtype`, `type_as(x)` and `.to(x)`.
  - Follow the dtype through each line. An integer or float32 tensor times a Python number is safe, and the one rounding that must happen is the last.
pictures:
  - kind: lines
    code: torch.stack([rope_bfloat16(torch.eye(2)[[0] * 33].bfloat16(), p)[:, 0].float() for p in (torch.arange(1024, 1057), torch.arange(1024, 1057).bfloat16().float())])
    labels: [float32 positions, bfloat16 positions]
    x: position
    x_range: [1024, 1056]
    y: channel 0
    caption: The pair (1, 0) as it turns. Rounded to bfloat16, about eight positions in a row share one angle.
equivalent:
  'x.shape[-1] // 2 -> x.shape[-1] / 2': D is even.
blind_spots:
  early positions:
    a 1% error: A sound answer may round to bfloat16 several times, by 0.4% each time.
  late positions:
    a 1% error: A sound answer may round to bfloat16 several times, by 0.4% each time.
  gradients:
    a 1% error: A sound answer may round to bfloat16 several times, by 0.4% each time.

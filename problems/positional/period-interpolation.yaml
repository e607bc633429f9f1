version: 1
title: Encoding by a range of periods
difficulty: medium
tags: [sinusoidal, module, flow matching]
order: 210
requires: [frequency-ladder, sinusoidal-module-1d]
statement: |
  The usual ladder starts at one radian a step. A flow model's time only runs from 0 to 1, so on
  that ladder almost nothing would move. Rather than rescale the time, this `nn.Module` is told the
  shortest and the longest *period* that it should have. With D = `embedding_dimension` and
  $m = D/2$, the periods run geometrically, both ends included:

  $$P_i = \text{min\_period} \cdot (\text{max\_period}/\text{min\_period})^{i/(m - 1)}, \qquad i = 0, \dots, m - 1.$$

  If $m$ is 1, the only period is `min_period`. Here `max_period` really is a period, not the base
  that timestep embeddings give that name. Sines take radians, so a period becomes the frequency
  $\omega_i = 2\pi/P_i$. The encoding of position $p$ is all the sines $\sin p\omega_i$, then all
  the cosines.

  **The positions** depend on `position_source`. `forward` returns their encoding, not `x` plus it,
  and one instance is called with several shapes.

  - `"scalar"`: `x` is (B,) and its values are the positions. `offset` is ignored, and the result
    is (B, D).
  - `"tensor_indices"`: `x` is (B, S, …) and only its shape counts. The positions are `offset`, …,
    `offset + S - 1`, and the result is (B, S, D).

  **The MLP.** A list `mlp_hidden_dimensions` of $h_1, \dots, h_k$ adds `nn.Linear` layers with
  biases, $D \to h_1 \to \dots \to h_k$, over the channel axis, so the result has $h_k$ channels.
  `mlp_activation` is a class; it goes between the layers, with none after the last. None or an
  empty list adds nothing. Name the layers as you like, but register them in order: the grader
  finds them so, and gives them its own weights.

  The constructor gets keywords. It raises `ValueError` for an odd D, a period ≤ 0, or
  `max_period` < `min_period`. The two may be equal.
signature: >-
  PeriodInterpolationPositionalEncoding1D(embedding_dimension, min_period=0.004, max_period=4.0,
  position_source="scalar", mlp_hidden_dimensions=None, mlp_activation=nn.SiLU)
kind: module
methods: ["forward(x, offset=0)"]
sizes:
  B: {min: 1, max: 16}
  S: {min: 1, max: 2048}
arguments:
  embedding_dimension: {type: integer, min: 2, max: 512, multiple_of: 2}
  min_period: {type: number, min: 0.003, max: 1e6, typical: [0.004, 0.1, 1]}
  max_period: {type: number, min: min_period, max: 1e6, typical: [4, 10000]}
  position_source: {type: choice, values: [scalar, tensor_indices]}
  mlp_hidden_dimensions: {type: list, of: {type: integer, min: 1, max: 12}, length: [0, 3], optional: true}
  mlp_activation: {type: python, code: [nn.SiLU, nn.ReLU, nn.GELU]}
  x: {type: array, shape: [B], dtype: [float32, int64], min: 0, max: 1, about: 'With `"scalar"`.'}
  offset: {type: integer, min: 0, max: 5001 - S}
  tokens:
    type: array
    shape: [[B, S], [B, S, 3], [B, S, 1, 2]]
    about: What `forward` gets as `x` with `"tensor_indices"`.
constraints:
  - min_period <= max_period
  - |-
    position_source == 'scalar' or 6.284 * (offset + S - 1) / min_period <= 2000
    # With `"tensor_indices"`, no angle passes 2000 radians.
  - B * S * embedding_dimension <= 4096
returns: A float32 tensor of shape (B, D) or (B, S, D). With an MLP, its last width replaces D.
setup: model = PeriodInterpolationPositionalEncoding1D(...)
steps: model(x)
groups:
  scalar positions:
    with: {x: {dtype: float32}, S: 1}
    when: position_source == 'scalar' and mlp_hidden_dimensions is None and min_period <= 100
    weight: 2
  token positions:
    with: {position_source: tensor_indices, embedding_dimension: {min: 4}, min_period: {min: 1}, offset: 0, B: {max: 4}}
    when: mlp_hidden_dimensions is None
    steps: model(tokens)
  offsets and several calls:
    with:
      position_source: tensor_indices
      embedding_dimension: {min: 4, max: 12}
      min_period: {min: 1, max: 100}
      B: {max: 4}
      S: {max: 6}
      offset: {spread: log}
    when: mlp_hidden_dimensions is None
    steps: |
      model(tokens[:1, :1])
      model(tokens, offset)
      model(tokens[:, -1:], offset + S - 1)
      model(tokens)
    cases: 18
  scalars ignore the offset:
    with: {position_source: scalar, embedding_dimension: {min: 4, max: 12}, offset: {min: 1, max: 9}, S: 1}
    when: mlp_hidden_dimensions is None
    steps: |
      model(x[:1])
      model(x, offset)
    cases: 14
    weight: 0.5
  MLP on scalars:
    with: {position_source: scalar, embedding_dimension: {max: 12}, min_period: {min: 0.1, max: 4}, mlp_hidden_dimensions: {optional: false}, S: 1}
    setup: &weighted |
      model = PeriodInterpolationPositionalEncoding1D(...)
      load_weights(linears(model), seed=seed)
    cases: 20
  MLP on tokens:
    with:
      position_source: tensor_indices
      embedding_dimension: {max: 12}
      min_period: {min: 1, max: 10}
      B: {max: 4}
      S: {max: 6}
      offset: {max: 9}
      mlp_hidden_dimensions: {length: [1, 3], optional: false}
    setup: *weighted
    steps: model(tokens, offset)
    cases: 10
    weight: 0.5
  bad arguments:
    with:
      embedding_dimension: {min: 1, max: 8, multiple_of: 1}
      min_period: {type: choice, values: [1, 0.5, 0, -1.0]}
      max_period: {type: choice, values: [4, 0.75, 0, -0.5]}
    # Exactly one thing is wrong, so that no check hides the lack of another.
    when: sum([embedding_dimension % 2, min_period <= 0, max_period < min_period]) == 1
    setup: ""
    steps: &construct PeriodInterpolationPositionalEncoding1D(...)
    raises: ValueError
    cases: 24
    weight: 0.5
edges:
  one period: embedding_dimension == 2
  equal periods: min_period == max_period
examples:
  - args: {embedding_dimension: 6, min_period: 1, max_period: 4, x: [0, 0.5]}
    output: [[0, 0, 0, 1, 1, 1], [0, 1, 0.707107, -1, 0, 0.707107]]
    explanation: The periods are 1, 2 and 4. By time 0.5 they have made a half, a quarter and an eighth of a turn.
  - args: {embedding_dimension: 4, x: [0.001, 0.5]}
    output: [[1, 0.001571, 0, 0.999999], [0, 0.707107, 1, 0.707107]]
  - args: {embedding_dimension: 2, min_period: 8, max_period: 100, position_source: tensor_indices, tokens: [[7, 7, 7]], offset: 1}
    steps: |
      model = PeriodInterpolationPositionalEncoding1D(...)
      model(tokens, offset)
    output: [[[0.707107, 0.707107], [1, 0], [0.707107, -0.707107]]]
    explanation: The only period is 8, and the positions are 1, 2 and 3.
regressions:
  - {args: {embedding_dimension: 6, min_period: 2, max_period: 2, x: [0.25, 1]}}
  - {args: {embedding_dimension: 4, min_period: 0.1, max_period: 0.1, x: [0.01]}}
  - {args: {embedding_dimension: 4, min_period: 0}, steps: *construct, raises: ValueError}
  - {args: {embedding_dimension: 4, min_period: -2, max_period: -1}, steps: *construct, raises: ValueError}
  - {args: {embedding_dimension: 4, min_period: 2, max_period: 1.5}, steps: *construct, raises: ValueError}
hints:
  - A geometric range is an even range of exponents, here from 0 to 1 with both ends included.
  - When $m$ is 1, the exponent $i/(m - 1)$ is 0/0. It should be 0.
  - Turn the periods into frequencies once, and keep them in a buffer. One method that encodes a vector of positions can then serve both sources.
pictures:
  - kind: lines
    code: PeriodInterpolationPositionalEncoding1D(6, 0.25, 4)(torch.linspace(0, 1, 101))[:, :3].T
    labels: [period 0.25, period 1, period 4]
    x: time
    x_range: [0, 1]
    y: sine
    caption: The three sines of D = 6 over the times 0 to 1. The slowest makes a quarter turn, so it never repeats a value.

version: 1
title: Sinusoidal encoding as a module
difficulty: hard
tags: [sinusoidal, module, buffers, conventions]
order: 200
requires: [encoding-table, timestep-conventions]
statement: |
  Token positions and diffusion times are encoded in the same way, up to a few conventions. A
  library gathers those into one `nn.Module`, which must also decide what is a parameter, what is
  a buffer, and what is worked out on every call.

  **The ladder.** With D = `embedding_dimension` and half = D/2,

  $$\omega_i = \text{temperature}^{-i/n}, \qquad i = 0, \dots, \text{half} - 1,$$

  where $n$ is half if `denominator_mode` is `"half"`, and half − 1 if it is `"half_minus_one"`.
  Each $\omega_i$ is in radians a step. Keep them in the attribute `frequencies`, float32 of shape
  (half,). It requires a gradient exactly when `learnable_frequencies` is true; then it is an
  `nn.Parameter`, and every call uses its current values.

  **The encoding** of position $p$ depends on `ordering_mode`:

  - `"interleave_sin_cos"`: $\sin p\omega_0, \cos p\omega_0, \sin p\omega_1, \cos p\omega_1, \dots$
  - `"cat_cos_sin"`: all the cosines, then all the sines.

  **The positions** depend on `position_source`. `forward` returns their encoding, not `x` plus it,
  and one instance is called with several shapes.

  - `"tensor_indices"`: `x` is (B, S, …) and only its shape counts. The positions are `offset`, …,
    `offset + S - 1`, and the result is (B, S, D).
  - `"scalar"`: `x` is (B,) and its values are the positions. `offset` is ignored, and the result
    is (B, D).

  **The table.** For `"tensor_indices"` with `precompute_encodings` and fixed frequencies,
  precompute the first `maximum_sequence_length` positions. Then, and only then, `forward` raises
  `ValueError` if `offset + S` exceeds that limit. Without a table the limit is unused, and only
  then may it be None.

  **The MLP.** A list `mlp_hidden_dimensions` of $h_1, \dots, h_k$ adds `nn.Linear` layers with
  biases, $D \to h_1 \to \dots \to h_k$, over the channel axis, so the result has $h_k$ channels.
  `mlp_activation` is a class; it goes between the layers, with none after the last. None or an
  empty list adds nothing. Name the layers as you like, but register them in order: the grader
  finds them so, and gives them its own weights.

  The constructor gets keywords. It raises `ValueError` for an odd D, a `temperature` ≤ 0, an
  unknown `denominator_mode`, or $n \le 0$. The result must be differentiable in learnable
  `frequencies` and in the MLP's weights and biases.
signature: >-
  SinusoidalPositionalEncoding1D(embedding_dimension, denominator_mode="half",
  ordering_mode="interleave_sin_cos", learnable_frequencies=False, temperature=10000.0,
  position_source="tensor_indices", precompute_encodings=True, maximum_sequence_length=5000,
  mlp_hidden_dimensions=None, mlp_activation=nn.SiLU)
kind: module
methods: ["forward(x, offset=0)"]
sizes:
  B: {min: 1, max: 4}
  S: {min: 1, max: 2048}
arguments:
  embedding_dimension: {type: integer, min: 2, max: 512, multiple_of: 2}
  denominator_mode: {type: choice, values: [half, half_minus_one]}
  ordering_mode: {type: choice, values: [interleave_sin_cos, cat_cos_sin]}
  learnable_frequencies: {type: boolean}
  temperature: {type: number, min: 2, max: 1e6, typical: [100, 10000]}
  position_source: {type: choice, values: [tensor_indices, scalar]}
  precompute_encodings: {type: boolean}
  maximum_sequence_length: {type: integer, min: 1, max: 5000, spread: log, optional: true}
  mlp_hidden_dimensions: {type: list, of: {type: integer, min: 1, max: 12}, length: [0, 3], optional: true}
  mlp_activation: {type: python, code: [nn.SiLU, nn.ReLU, nn.GELU]}
  x: {type: array, shape: [[B, S], [B, S, 3], [B, S, 1, 2]], about: 'With `"tensor_indices"`.'}
  offset: {type: integer, min: 0, max: 5001 - S}
  t:
    type: array
    shape: [B]
    dtype: [int64, float32]
    min: 0
    max: 5000
    about: What `forward` gets as `x` with `"scalar"`. Fractions count.
constraints:
  - |-
    denominator_mode == 'half' or embedding_dimension >= 4
    # With `"half_minus_one"`, `embedding_dimension` is at least 4.
  - B * S * embedding_dimension <= 4096
  - |-
    (maximum_sequence_length or 0) * embedding_dimension <= 80000
    # `maximum_sequence_length * embedding_dimension` is at most 80,000.
returns: A float32 tensor of shape (B, S, D) or (B, D). With an MLP, its last width replaces D. The caller only reads it, so it may be a view of a table.
setup: model = SinusoidalPositionalEncoding1D(...)
groups:
  token positions:
    with:
      position_source: tensor_indices
      learnable_frequencies: false
      maximum_sequence_length: {min: S, max: S + 8, optional: false}
    when: mlp_hidden_dimensions is None
    steps: model(x)
    weight: 2
  scalar positions:
    with: {position_source: scalar, learnable_frequencies: false, offset: {max: 9}, S: 1}
    when: mlp_hidden_dimensions is None
    steps: |
      model(t[:1])
      model(t, offset)
    weight: 2
  defaults:
    with: {embedding_dimension: {max: 12}, S: {max: 6}}
    setup: model = SinusoidalPositionalEncoding1D(embedding_dimension=embedding_dimension)
    steps: model(x)
    cases: 3
    weight: 0.5
  offsets and several calls:
    with:
      embedding_dimension: {max: 12}
      position_source: tensor_indices
      learnable_frequencies: false
      S: {max: 6}
      offset: {max: 300, spread: log}
      maximum_sequence_length: {min: offset + S, max: offset + S + 2, optional: false}
    when: mlp_hidden_dimensions is None
    steps: |
      model(x[:1, :1])
      model(x, offset)
      model(x)
    cases: 18
  no table, no limit:
    with: {position_source: tensor_indices, S: {max: 8}, offset: {spread: log}, maximum_sequence_length: {max: 8}}
    when: mlp_hidden_dimensions is None and (learnable_frequencies or not precompute_encodings)
    steps: model(x, offset)
    cases: 20
  frequencies:
    with: {maximum_sequence_length: 8, S: 1}
    steps: |
      model.frequencies.to(device)
      model.frequencies.requires_grad
    tolerance: relative
    cases: 16
  learning on tokens:
    with: {position_source: tensor_indices, learnable_frequencies: true, embedding_dimension: {max: 12}, S: {max: 6}, offset: {max: 9}}
    setup: &weighted |
      model = SinusoidalPositionalEncoding1D(...)
      load_weights(linears(model), seed=seed)
    steps: |
      isinstance(model.frequencies, nn.Parameter)
      model(x, offset)
      load_weights(model.frequencies, seed=seed)
      model(x, offset)
    gradients: [model.frequencies]
    cases: 12
    weight: 0.5
  learning on scalars:
    with: {position_source: scalar, learnable_frequencies: true, embedding_dimension: {max: 12}, t: {max: 20}}
    when: mlp_hidden_dimensions is None
    steps: |
      model(t)
      load_weights(model.frequencies, seed=seed)
      model(t)
    gradients: [model.frequencies]
    cases: 8
    weight: 0.5
  MLP on tokens:
    with:
      position_source: tensor_indices
      embedding_dimension: {max: 12}
      S: {max: 6}
      offset: {max: 9}
      maximum_sequence_length: 16
      mlp_hidden_dimensions: {optional: false}
    setup: *weighted
    steps: model(x, offset)
    gradients: [linears(model)]
    cases: 18
  MLP on scalars:
    with: {position_source: scalar, embedding_dimension: {max: 12}, t: {max: 20}, mlp_hidden_dimensions: {length: [1, 3], optional: false}}
    setup: *weighted
    steps: model(t)
    gradients: [linears(model)]
    cases: 8
    weight: 0.5
  past the table:
    with:
      position_source: tensor_indices
      learnable_frequencies: false
      precompute_encodings: true
      denominator_mode: half
      embedding_dimension: {max: 8}
      S: {max: 6}
      offset: {max: 6}
      maximum_sequence_length: {min: "max(1, offset + S - 2)", max: offset + S - 1, optional: false}
    steps: model(x, offset)
    raises: ValueError
    cases: 8
    weight: 0.5
  bad arguments:
    with:
      embedding_dimension: {min: -2, max: 9, multiple_of: 1, spread: even}
      denominator_mode: {values: [half, half_minus_one, full]}
      temperature: {type: choice, values: [100, 10000.0, 0, -2.5]}
      maximum_sequence_length: 8
    # Exactly one thing is wrong, so that no check hides the lack of another.
    when: >-
      sum([embedding_dimension % 2, temperature <= 0, denominator_mode == 'full',
      embedding_dimension // 2 <= (denominator_mode == 'half_minus_one')]) == 1
    setup: ""
    steps: &construct SinusoidalPositionalEncoding1D(...)
    raises: ValueError
    cases: 20
    weight: 0.5
edges:
  no maximum_sequence_length: maximum_sequence_length is None
examples:
  - args: {embedding_dimension: 4, temperature: 100, x: [[7, 7]], offset: 1}
    steps: &on_tokens |
      model = SinusoidalPositionalEncoding1D(...)
      model(x, offset)
    output: [[[0.841471, 0.540302, 0.099833, 0.995004], [0.909297, -0.416147, 0.198669, 0.980067]]]
    explanation: The ladder is $(1, 0.1)$ and the positions are 1 and 2. The sevens play no part.
  - args: {embedding_dimension: 4, denominator_mode: half_minus_one, ordering_mode: cat_cos_sin, temperature: 100, position_source: scalar, t: [0, 2.5]}
    steps: |
      model = SinusoidalPositionalEncoding1D(...)
      model(t)
    output: [[1, 1, 0, 0], [-0.801144, 0.999688, 0.598472, 0.024997]]
    explanation: Now $n$ is 1, so the ladder is $(1, 0.01)$. It ends exactly on 1/temperature.
  - args: {embedding_dimension: 2, maximum_sequence_length: 3, x: [[0, 0]], offset: 2}
    steps: *on_tokens
    raises: ValueError
    explanation: The table holds positions 0 to 2, and this call needs position 3.
  - args: {embedding_dimension: 2, precompute_encodings: false, maximum_sequence_length: 3, x: [[0, 0]], offset: 2}
    steps: *on_tokens
    output: [[[0.909297, -0.416147], [0.14112, -0.989992]]]
regressions:
  - {args: {embedding_dimension: 4, x: [[0]], offset: 4999}, steps: *on_tokens}
  - {args: {embedding_dimension: 4, x: [[0, 0]], offset: 4999}, steps: *on_tokens, raises: ValueError}
  - {args: {embedding_dimension: 0}, steps: *construct, raises: ValueError}
  - {args: {embedding_dimension: 2, denominator_mode: half_minus_one}, steps: *construct, raises: ValueError}
  - {args: {embedding_dimension: 4, temperature: 0}, steps: *construct, raises: ValueError}
  # Frequencies that change between two evaluations.
  - args: {embedding_dimension: 4, learnable_frequencies: true, x: [[0, 0, 0]]}
    steps: |
      model = SinusoidalPositionalEncoding1D(...).eval()
      with torch.no_grad():
          first = model(x).clone()
          _ = model.frequencies.mul_(2)
          second = model(x)
      first, second
hints:
  - Write one method that turns a vector of positions into rows of the encoding. The table, the indices and the scalars can all use it.
  - Fixed frequencies and the table are buffers (`register_buffer`), so they move with the module. A table made from learnable frequencies would be stale after one training step.
  - The limit applies to `offset + S`, and only when there is a table. Every item of the batch gets the same rows, so the MLP need run only once. Mind that it does not end on an activation.
pictures:
  - kind: heatmap
    code: torch.cat([SinusoidalPositionalEncoding1D(48, ordering_mode=mode)(torch.zeros(1, 40))[0] for mode in ("interleave_sin_cos", "cat_cos_sin")])
    x: channel
    y: position, twice over
    caption: Forty positions in each ordering, the interleaved one first. The columns are the same, in another order.
equivalent:
  'width // 2 -> width / 2': An odd width raises, and an even one divides exactly.
  'temperature <= 0 -> temperature <= 1': No accepted temperature lies between 0 and 2.

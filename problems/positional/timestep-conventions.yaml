version: 1
title: Timestep conventions
difficulty: medium
tags: [diffusion, sinusoidal, conventions]
order: 30
requires: [continuous-timestep-embedding]
statement: |
  Every diffusion codebase has a timestep embedding, and few agree. Weights trained with one
  convention load without complaint under another, and then give nonsense. The diffusers library
  covers the common ones with a single function, which you write here. With
  `half = embedding_dim // 2` and `shift = downscale_freq_shift`,

  $$\omega_i = \text{max\_period}^{-i/(\text{half} - \text{shift})}, \qquad i = 0, \dots, \text{half} - 1,$$

  and the angles of row $b$ are $\text{scale} \cdot t_b \cdot \omega_i$.

  - **Order.** A row holds the `half` sines, then the `half` cosines. With `flip_sin_to_cos` the
    cosines come first. Either way, an odd width ends on one zero.
  - **Shift.** With shift 1 the last rung is exactly `1 / max_period`. With shift 0 the ladder stops
    one rung short of that. Even then `max_period` is no period: $\omega$ is in radians a step, so
    a rung of `1 / max_period` repeats after $2\pi \cdot \text{max\_period}$ steps.
  - **Scale.** Times in $[0, 1]$ hardly turn any rung, so they need a `scale` such as 1000. It
    multiplies the angles, not the result, and speeds up every rung alike, which no change of base
    can do.

  The defaults are not those of `timestep-embedding`, which is flipped and has shift 0.
signature: get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000)
sizes:
  B: {min: 1, max: 64}
arguments:
  timesteps: {type: array, shape: [B], dtype: [int64, float32], min: 0, max: 1000 / scale}
  embedding_dim: {type: integer, min: 4, max: 512, about: "The width, odd or even."}
  flip_sin_to_cos: {type: boolean, about: Whether the cosines come first.}
  downscale_freq_shift: {type: choice, values: [0, 1], about: Taken from `half` in the exponent.}
  scale: {type: number, min: 0.1, max: 1000, typical: [0.5, 2, 1000]}
  max_period: {type: number, min: 2, max: 1e6, typical: [100, 10000], about: The base of the ladder.}
returns: A float32 tensor of shape (B, embedding_dim).
groups:
  defaults:
    with: {embedding_dim: {multiple_of: 2}, scale: 1}
    steps: get_timestep_embedding(timesteps, embedding_dim)
  flipped: {with: {embedding_dim: {multiple_of: 2}, flip_sin_to_cos: true, downscale_freq_shift: 1, scale: 1}}
  no shift: {with: {embedding_dim: {multiple_of: 2}, flip_sin_to_cos: false, downscale_freq_shift: 0, scale: 1}}
  scaled: {with: {embedding_dim: {multiple_of: 2}, flip_sin_to_cos: false, downscale_freq_shift: 1}, when: scale != 1}
  options together: {cases: 100}
edges:
  odd width: embedding_dim % 2 == 1
examples:
  - args: {timesteps: [0, 1, 10], embedding_dim: 4}
    output: [[0.0, 0.0, 1.0, 1.0], [0.841471, 0.0001, 0.540302, 1.0], [-0.544021, 0.001, -0.839072, 1.0]]
    explanation: |
      Here `half - shift` is 1, so the ladder is $(1, 0.0001)$ and the row for $t = 10$ is
      $(\sin 10, \sin 0.001, \cos 10, \cos 0.001)$.
  - args: {timesteps: [3, 50], embedding_dim: 5, flip_sin_to_cos: true, downscale_freq_shift: 0, scale: 1, max_period: 100}
    output: [[-0.989992, 0.955337, 0.14112, 0.29552, 0.0], [0.964966, 0.283662, -0.262375, -0.958924, 0.0]]
    explanation: Flipped and with shift 0, this is `timestep-embedding`. The zero stays last.
  - args: {timesteps: [0.25, 0.5], embedding_dim: 4, flip_sin_to_cos: false, downscale_freq_shift: 0, scale: 1000}
    output: [[-0.970528, 0.598472, 0.240988, -0.801144], [-0.467772, -0.958924, -0.883849, 0.283662]]
    explanation: The scale turns these times into steps 250 and 500.
hints:
  - Start from `timestep-embedding`. Each of the three new arguments changes one line of it.
  - The shift changes only the exponent's denominator; there are still `half` rungs. The scale goes in before `sin` and `cos`.
  - The flip swaps two whole blocks, and reverses neither. Do it before you add an odd width's zero, or the zero ends up in the middle.
pictures:
  - {kind: heatmap, code: "get_timestep_embedding(torch.arange(100), 64)", x: channel, y: timestep, caption: "The defaults put the sines on the left, so the first row starts with zeros."}

version: 1
title: Timestep embedding
difficulty: easy
tags: [diffusion, sinusoidal, broadcasting]
order: 10
parameters:
  ordering: [cos_sin, sin_cos]
  shift: [0, 1]
  scale: [1, 2, 0.5, 0.25, 0.2, 0.1]
statement: |
  A diffusion model must know how noisy its input is, but one number $t$ is a poor input for a
  network. So $t$ is spread over a *ladder* of frequencies: fast rungs tell neighbouring steps
  apart, and slow rungs tell early from late. With `half = dim // 2`,

  $$\omega_i = \text{max\_period}^{-i/{% if shift %}(\text{half} - 1){% else %}\text{half}{% endif %}}, \qquad i = 0, \dots, \text{half} - 1.$$

  Timestep $t_b$ turns rung $i$ by the angle ${{ scale ~ ' \\cdot ' if scale != 1 }}t_b \omega_i$. Row $b$ holds the `half`
  {{ 'cosines, then the `half` sines' if ordering == 'cos_sin' else 'sines, then the `half` cosines' }} of those angles, then one zero if `dim` is odd.

  Each $\omega_i$ is in radians a step, so its period is $2\pi/\omega_i$. Despite its name,
  `max_period` is no period: it is the base of the ladder.
signature: timestep_embedding(timesteps, dim, max_period)
sizes:
  B: {min: 1, max: 64}
arguments:
  timesteps: {type: array, shape: [B], dtype: [int64, float32], min: 0, max: 1000}
  dim: {type: integer, min: "{{ 4 if shift else 2 }}", max: 512}
  max_period: {type: number, min: 2, max: 1e6, typical: [100, 10000]}
returns: A float32 tensor of shape (B, dim).
groups:
  even width: {with: {dim: {multiple_of: 2}, timesteps: {dtype: int64}}}
  fractional timesteps: {with: {dim: {multiple_of: 2}, timesteps: {dtype: float32}}}
  large timesteps: {with: {dim: {multiple_of: 2}, timesteps: {min: 900}}}
  odd width: {when: dim % 2 == 1}
examples:
  - args: {timesteps: [0, 1, 10], dim: 4, max_period: 10000}
    output: [[1.0, 1.0, 0.0, 0.0], [0.540302, 0.99995, 0.841471, 0.01], [-0.839072, 0.995004, -0.544021, 0.099833]]
    explanation: |
      {% set slow = 0.0001 if shift else 0.01 %}{% set f, g = ordering.split('_') -%}
      {% set a, b = '%g' % (10 * scale), '%g' % (10 * scale * slow) -%}
      Here `half` is 2 and the ladder is $(1, {{ slow }})$, so the row for $t = 10$ is
      $(\{{ f }} {{ a }}, \{{ f }} {{ b }}, \{{ g }} {{ a }}, \{{ g }} {{ b }})$.
  - args: {timesteps: [3, 50], dim: 5, max_period: 100}
    output: [[-0.989992, 0.955337, 0.14112, 0.29552, 0.0], [0.964966, 0.283662, -0.262375, -0.958924, 0.0]]
  - args: {timesteps: [999, 250], dim: 6, max_period: 10}
    output: [[0.99965, 0.304876, -0.028925, -0.026461, -0.952392, 0.999582], [0.240988, -0.980224, -0.898791, -0.970528, 0.197892, -0.438377]]
hints:
  - The ladder is one line. Raise `max_period` to a tensor of exponents made with `torch.arange` and divided by `half{{ ' - 1' if shift }}`.
  - A column of timesteps times a row of frequencies broadcasts to the (B, half) grid of angles.{% if scale != 1 %} Multiply it by {{ scale }}.{% endif %}
  - Lay the two blocks side by side, the {{ 'cosines' if ordering == 'cos_sin' else 'sines' }} first. An odd `dim` changes neither block, and only adds a column at the end.
pictures:
  - {kind: heatmap, code: "timestep_embedding(torch.arange(100), 64, 10000)", x: channel, y: timestep, caption: "{{ 'Cosines on the left, sines' if ordering == 'cos_sin' else 'Sines on the left, cosines' }} on the right; each half runs from fast to slow."}

version: 1
title: Continuous timestep embedding
difficulty: easy
tags: [diffusion, flow-matching, sinusoidal, gradients]
order: 20
requires: [timestep-embedding]
statement: |
  Flow matching and consistency models measure time as a real number $t \in [0, 1]$, and some of
  them differentiate the network with respect to it. The embedding is the one that you know. With
  `half = dim // 2`,

  $$\omega_i = \text{max\_period}^{-i/\text{half}}, \qquad i = 0, \dots, \text{half} - 1.$$

  Row $b$ holds the `half` cosines $\cos(t_b \omega_i)$, then the `half` sines
  $\sin(t_b \omega_i)$, then one zero if `dim` is odd. `t` arrives flat, as (B,), or as a column,
  (B, 1); the result is the same. Gradients must flow back to `t`.

  **Use `t` as it is given, with no scale**, and see why real models add one. The fastest rung
  turns by one radian per unit of $t$, so over all of $[0, 1]$ it makes a sixth of a turn, and the
  slow rungs hardly move. All times then look alike, which is why models multiply $t$ by about 1000
  before they embed it. `timestep-conventions` has an argument for that.
signature: get_timestep_embed(t, dim, max_period=10000)
sizes:
  B: {min: 1, max: 64}
arguments:
  t: {type: array, shape: [[B], [B, 1]], min: 0, max: 1, about: One time for each item of the batch.}
  dim: {type: integer, min: 2, max: 512, about: "The width, odd or even."}
  max_period: {type: number, min: 2, max: 1e6, typical: [100, 10000], about: "The base of the ladder, not a period."}
returns: A float32 tensor of shape (B, dim).
groups:
  flat times: {weight: 2, cases: 120}
  gradients: {gradients: [t]}
edges:
  one time: t.shape[0] == 1
  column of times: t.ndim == 2
  odd width: dim % 2 == 1
  a single rung: dim < 4
examples:
  - args: {t: [0.0, 0.5, 1.0], dim: 4}
    output: [[1.0, 1.0, 0.0, 0.0], [0.877583, 0.999988, 0.479426, 0.005], [0.540302, 0.99995, 0.841471, 0.01]]
    explanation: |
      The ladder is $(1, 0.01)$, so the last row is $(\cos 1, \cos 0.01, \sin 1, \sin 0.01)$. From the
      first time to the last, the slow rung's two columns move by 0.01 at most.
  - args: {t: [[0.25], [0.75]], dim: 5, max_period: 100}
    output: [[0.968912, 0.999688, 0.247404, 0.024997, 0.0], [0.731689, 0.997189, 0.681639, 0.07493, 0.0]]
    explanation: A column of times gives a matrix too, with no third axis.
  - args: {t: [[0.5]], dim: 2}
    output: [[0.877583, 0.479426]]
hints:
  - Bring both shapes of `t` to one form first. After that, this is `timestep-embedding`.
  - A column suits the broadcast against the ladder. Beware of `squeeze()`, which drops the batch axis too when B is 1.
  - Stay in torch from `t` to the result, since `.item()`, `.tolist()` and `torch.tensor(t)` cut the gradient.
pictures:
  - {kind: heatmap, code: "get_timestep_embed(torch.linspace(0, 1, 100), 64)", x: channel, y: "t, from 0 to 1", caption: "Without a scale, the rows hardly differ."}
  - {kind: heatmap, code: "get_timestep_embed(1000 * torch.linspace(0, 1, 100), 64)", x: channel, y: "t, from 0 to 1", caption: "The same times, multiplied by 1000 first."}
equivalent:
  "t, dim, max_period=10000 -> t, dim, max_period=10001": With t at most 1, no angle moves by more than 4e-6.

version: 1
title: Similarity of two timesteps
difficulty: medium
tags: [diffusion, sinusoidal, similarity]
order: 50
requires: [frequency-ladder]
statement: |
  How alike do two timesteps look to the network? Let $e(t)$ be the timestep embedding of an even
  width `dim`: the $m = \text{dim}/2$ cosines $\cos(t \omega_i)$, then the $m$ sines, with

  $$\omega_i = \text{max\_period}^{-i/m}, \qquad i = 0, \dots, m - 1.$$

  For each pair $(s_b, t_b)$, return the cosine similarity of the two embeddings:

  $$\frac{e(s_b) \cdot e(t_b)}{\lVert e(s_b)\rVert \, \lVert e(t_b)\rVert}.$$

  You may build the embeddings, but a little trigonometry shows more. Each rung is a point on a
  unit circle, so every embedding has the same length, and the similarity depends only on the
  *gap* $s - t$. Steps 0 and 1 are exactly as alike as steps 998 and 999: 0.9721, at `dim` 256 on
  base 10000. Rotary embeddings are built on this fact.
signature: embedding_similarity(s, t, dim, max_period)
sizes:
  B: {min: 1, max: 64}
arguments:
  s: {type: array, shape: [B], min: 0, max: 1000, about: "The first timestep of each pair, with fractions."}
  t: {type: array, shape: [B], min: 0, max: 1000, about: The second timestep of each pair.}
  dim: {type: integer, min: 2, max: 512, multiple_of: 2}
  max_period: {type: number, min: 2, max: 1e6, typical: [100, 10000], about: "The base of the ladder, not a period."}
  gap: {type: array, shape: [B], min: -3, max: 3}
returns: A float32 tensor of shape (B,).
groups:
  early timesteps: {with: {s: {max: 10}, t: {max: 10}}}
  any timesteps:
  close pairs: {with: {s: {min: 3, max: 997}, t: {type: computed, value: s + gap}}}
  wide embeddings: {with: {dim: {min: 128}}, cases: 24}
edges:
  a batch of one: s.shape[0] == 1
examples:
  - args: {s: [0.0, 500.0, 7.0], t: [1.0, 501.0, 7.0], dim: 4, max_period: 10000}
    output: [0.770126, 0.770126, 1.0]
    explanation: |
      The ladder is $(1, 0.01)$. Both embeddings have length $\sqrt{2}$, and a gap of 1 gives
      $(\cos 1 + \cos 0.01)/2$ wherever it lies. No gap gives 1.
  - args: {s: [0.0, 0.0], t: [3.1416, 6.2832], dim: 2, max_period: 100}
    output: [-1.0, 1.0]
    explanation: A single rung cannot tell $t$ from $t + 2\pi$. That is what the slower ones are for.
  - args: {s: [2.5, 10.0], t: [0.5, 20.0], dim: 6, max_period: 8}
    output: [0.333913, -0.452184]
hints:
  - What is $\cos^2 a + \sin^2 a$, and so what is the length of any embedding?
  - In the dot product, rung $i$ gives $\cos(s\omega_i)\cos(t\omega_i) + \sin(s\omega_i)\sin(t\omega_i)$. That is the cosine of a single angle.
  - Use the formula for the cosine of a difference, and divide by both lengths. Test with $s = t$, which must give 1 at every width.
pictures:
  - kind: lines
    code: torch.stack([embedding_similarity(torch.zeros(300), torch.arange(300.0), 256, base) for base in (100, 10000, 1000000)])
    x: gap, in steps
    y: similarity
    labels: [base 100, base 10000, base 1000000]
    caption: Similarity falls fast, then slowly and with ripples. A larger base keeps distant steps more alike.
equivalent:
  "dim // 2 -> dim / 2": The width is even.

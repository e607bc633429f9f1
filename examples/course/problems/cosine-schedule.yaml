version: 1
title: Cosine noise schedule
difficulty: easy
tags: [diffusion]
parameters:
  cap: [0.999, 0.5]
statement: |
  A diffusion model keeps a share $\bar\alpha_t$ of the signal after $t$ of its $T$ steps. The
  cosine schedule sets $\bar\alpha_t = f(t) / f(0)$, where

  $$f(t) = \cos^2\left(\frac{t/T + s}{1 + s} \cdot \frac{\pi}{2}\right).$$

  Return each step's noise, $\beta_t = 1 - \bar\alpha_t / \bar\alpha_{t-1}$ for
  $t = 1, \dots, T$, clipped to at most {{ cap }}.
signature: cosine_betas(T, s=0.008)
arguments:
  T: {type: integer, min: 1, max: 1000, about: The number of steps.}
  s: {type: float, min: 0, max: 0.2, about: The offset.}
returns: A float32 tensor of shape (T,).
groups:
  few steps: {with: {T: {max: 20}}}
  many steps: {with: {T: {min: 100}}}
examples:
  - args: {T: 4}
hints:
  - Evaluate $f$ at all $T + 1$ points, then divide one slice by another; $f(0)$ cancels.

version: 1
title: A diffusion schedule and its sampling step
difficulty: medium
tags: [diffusion, sampling, broadcasting]
order: 3150
statement: |
  A diffusion model learns to undo noise that was added in $T$ small steps, numbered from 0. Step $t$
  adds noise of variance $\beta_t$, and $\bar\alpha_t$ is the share of the signal's variance that is left
  after it:

  $$\bar\alpha_t = \prod_{s=0}^{t} (1 - \beta_s).$$

  `make_schedule` returns a `Schedule`, a dataclass with the fields `betas` and `alpha_bars`. The betas
  are evenly spaced from `first` to `last`, both included.

  `denoise` takes one step back. Given the model's guess $\hat\epsilon$ at the noise in $x$, and fresh
  noise $z$, it returns

  $$\frac{1}{\sqrt{1 - \beta_t}} \left(x - \frac{\beta_t}{\sqrt{1 - \bar\alpha_t}} \, \hat\epsilon\right) + \sigma_t z, \qquad \sigma_t^2 = \beta_t \, \frac{1 - \bar\alpha_{t-1}}{1 - \bar\alpha_t}.$$

  Before step 0 all of the signal is there, so $\bar\alpha_{-1} = 1$, and the last step back adds no noise.
  Each example in the batch has a $t$ of its own.
signature:
  - make_schedule(T, first=1e-4, last=0.02)
  - denoise(x, guess, t, schedule, z)
sizes:
  B: {min: 1, max: 16}
  C: {min: 1, max: 8}
  W: {min: 1, max: 16, about: The side of an image.}
arguments:
  T: {type: integer, min: 2, max: 1000}
  first: {type: float, min: 1e-4, max: 0.01}
  last: {type: float, min: 0.01, max: 0.05}
  x: {type: array, shape: [B, C]}
  guess: {type: array, shape: [B, C], about: "$\\hat\\epsilon$."}
  t: {type: array, shape: [B], dtype: int64, min: 0, max: T - 1}
  betas: {type: computed, value: first + (last - first) * arange(T) / (T - 1)}
  schedule:
    type: dataclass
    name: Schedule
    fields:
      betas: {type: computed, value: betas}
      alpha_bars: {type: computed, value: (1 - betas).cumprod()}
    about: As `make_schedule` should give it.
  z: {type: array, shape: [B, C]}
returns: A `Schedule` of two float32 tensors of shape (T,), which the caller only reads; and a float32 tensor of the shape of `x`.
steps: make_schedule(...)
# Below 5e-3, float32 loses so much of 1 - alpha_bar that sound forms of the step disagree.
groups:
  schedule: {tolerance: relative}
  a step back:
    with: {t: {min: 1}, first: {min: 5e-3}}
    steps: denoise(...)
  the last step back:
    with: {t: {max: 1}, first: {min: 5e-3}}
    steps: denoise(...)
    weight: 0.5
  images:
    with: {x: {shape: [B, C, W, W]}, guess: {shape: [B, C, W, W]}, z: {shape: [B, C, W, W]}, t: {min: 1}, first: {min: 5e-3}}
    steps: denoise(...)
    weight: 0.5
starter: |
  from dataclasses import dataclass

  import torch


  @dataclass
  class Schedule:
      betas: torch.Tensor
      alpha_bars: torch.Tensor


  def make_schedule(T, first=1e-4, last=0.02):
      raise NotImplementedError


  def denoise(x, guess, t, schedule, z):
      raise NotImplementedError
examples:
  - args: {T: 3, first: 0.01, last: 0.05}
    output: {betas: [0.01, 0.03, 0.05], alpha_bars: [0.99, 0.9603, 0.912285]}
  - args: {T: 2, first: 0.01, last: 0.04, x: [[1], [1]], guess: [[1], [0]], t: [0, 1], z: [[5], [1]]}
    steps: denoise(x, guess, t, make_schedule(T, first, last), z)
    output: [[0.904534], [1.110424]]
    explanation: The first example is at step 0, so its `z` is not used.
hints:
  - "`torch.linspace` and `torch.cumprod` make the schedule."
  - Index with `t` to get one number for each example. Give those the shape (B, 1, …, 1) before they meet `x`.
  - Index −1 is the last element, and not 1. Put a 1 in front of `alpha_bars`, and index that with `t`.

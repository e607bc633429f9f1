version: 1
title: Cosine schedule with warm-up
difficulty: easy
tags: [training, schedule]
order: 810
statement: |
  Training goes best when the learning rate starts small, while the first gradients are still wild,
  and ends small, so that the weights can settle. This schedule climbs along a straight line and
  comes down along half a cosine wave. With $W$ = `warmup_steps`, $T$ = `total_steps` and steps
  counted from 0, the rate is:

  - for `step` $< W$: `max_lr * step / W`, which starts at 0 and not at `min_lr`;
  - for `step` $\ge T$: `min_lr`;
  - in between, with $p = (\text{step} - W)/(T - W)$:

  $$\text{min\_lr} + (\text{max\_lr} - \text{min\_lr}) \cdot \frac{1 + \cos(\pi p)}{2}.$$

  All the arguments are Python numbers, with $0 \le W \le T$. There may be no warm-up ($W = 0$) or
  no decay ($W = T$), and `step` may lie beyond $T$.
signature: cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0)
keywords: true
arguments:
  step: {type: integer, min: 0, max: 3 * total_steps + 5, spread: even}
  total_steps: {type: integer, min: 0, max: 100000, spread: log}
  warmup_steps: {type: integer, min: 0, max: total_steps, spread: even}
  max_lr: {type: float, min: 1e-8, max: 1}
  min_lr: {type: float, min: 0, max: max_lr}
returns: The learning rate, a Python float or a 0-d tensor.
# Only `after the end` and `no decay` go past the last step, and only the latter has W = T there.
groups:
  warm-up: {with: {step: {max: warmup_steps - 1}, max_lr: {min: 0.01}}}
  decay: {with: {step: {min: warmup_steps, max: total_steps - 1}, max_lr: {min: 0.01}}, weight: 2}
  tiny rates:
    with: {step: {max: (warmup_steps + total_steps) // 2}, max_lr: {max: 1e-3}}
    when: step < total_steps
    tolerance: relative
  no warm-up:
    with: {warmup_steps: 0, step: {max: total_steps}, max_lr: {min: 0.01}}
    when: total_steps > 0
  after the end:
    with: {step: {min: total_steps}}
    when: warmup_steps < total_steps
  no decay:
    with:
      warmup_steps: {min: total_steps}
      step: {min: "max(0, total_steps - 2)"}
      max_lr: {min: 0.01}
    steps: |
      cosine_lr_schedule(...)
      cosine_lr_schedule(total_steps, total_steps, total_steps, max_lr, min_lr)
      cosine_lr_schedule(max(0, total_steps - 1), total_steps, total_steps, max_lr, min_lr)
      cosine_lr_schedule(0, 0, 0, max_lr, min_lr)
examples:
  - args: {step: 5, total_steps: 110, warmup_steps: 10, max_lr: 0.1}
    output: 0.05
    explanation: Halfway through the warm-up.
  - args: {step: 60, total_steps: 110, warmup_steps: 10, max_lr: 0.1, min_lr: 0.02}
    output: 0.06
    explanation: Here $p = 50/100$ and $\cos(\pi/2) = 0$, so the rate is midway between 0.1 and 0.02.
  - args: {step: 110, total_steps: 110, warmup_steps: 10, max_lr: 0.1, min_lr: 0.02}
    output: 0.02
    explanation: The decay is over. Every later step has this rate too.
regressions:
  - args: {step: 0, total_steps: 4, warmup_steps: 0, max_lr: 0.5, min_lr: 0.1}
  - args: {step: 4, total_steps: 4, warmup_steps: 0, max_lr: 0.5, min_lr: 0.1}
hints:
  - There are three stretches. Deal with the two simple ones first, and return early.
  - Once those two are out of the way, $W \le \text{step} < T$, so $T - W$ cannot be zero.
  - Check the ends of the wave. It starts at `max_lr` when the warm-up ends, not at step 0, and arrives at `min_lr` at step $T$.
pictures:
  - kind: lines
    code: "torch.tensor([[cosine_lr_schedule(s, 100, w, 1.0, 0.1) for s in range(121)] for w in (10, 40)])"
    x: step
    y: learning rate
    labels: [10 warm-up steps, 40 warm-up steps]
    caption: A straight climb from 0, half a cosine wave down, then flat at min_lr from step 100 on.

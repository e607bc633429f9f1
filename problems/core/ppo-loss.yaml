version: 1
title: PPO loss
difficulty: medium
tags: [loss, reinforcement learning, clipping]
order: 770
requires: [cross-entropy]
statement: |
  Proximal policy optimisation takes several steps on one batch of actions, which an *old* policy
  sampled. The *advantage* $A$ says how much better an action did than expected, and the ratio

  $$r = \exp(\text{new} - \text{old})$$

  says how much likelier it has become since. Raising $r A$ improves the policy, but the batch can
  be trusted only near $r = 1$. So with $r'$ the ratio limited to the range from
  `1 - clip_ratio` to `1 + clip_ratio`, the loss is

  $$L = -\frac{1}{B} \sum_b \min(r_b A_b, \; r'_b A_b).$$

  The minimum takes the gloomier view. Going far the right way earns nothing more, while going far
  the wrong way is paid for in full. Use the advantages as they are, without normalising them.

  The result is differentiated in `new_logps`. The other two tensors are constants of the
  objective: **no gradient may reach them**, even when they require one.
signature: ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2)
keywords: true
sizes:
  B: {min: 1, max: 64}
arguments:
  new_logps: {type: array, shape: [B], scale: [0.1, 0.3], offset: [-1], about: Each action's log-probability under the policy being trained.}
  old_logps: {type: array, shape: [B], scale: [0.1, 0.3], offset: [-1], about: The same under the policy that sampled it.}
  advantages: {type: array, shape: [B], scale: [1, 1e-2, 100]}
  clip_ratio: {type: float, min: 0.05, max: 0.9, typical: [0.1, 0.3]}
constraints:
  - |-
    abs(new_logps - old_logps) <= 20
    # An action's new and old log-probabilities differ by at most 20.
returns: A 0-d float32 tensor.
groups:
  positive advantages: {with: {advantages: {min: 0, max: 5}}, cases: 24, weight: 0.5}
  mixed advantages: {weight: 2}
  gradients:
    when: &off_the_corners abs(abs(exp(new_logps - old_logps) - 1) - clip_ratio) > 1e-3
    gradients: [new_logps]
  constants get no gradient:
    when: *off_the_corners
    gradients: [new_logps, old_logps, advantages]
    cases: 24
  ratios far from 1: {with: {new_logps: {min: -20, max: 0}, old_logps: {min: -20, max: 0}}}
  unlikely actions: {with: {new_logps: {offset: [-200]}, old_logps: {offset: [-200]}}, cases: 24, weight: 0.5}
examples:
  - args: {new_logps: [-1, -2], old_logps: [-1, -2], advantages: [3, -1]}
    output: -1.0
    explanation: Both ratios are 1, so the loss is minus the mean advantage.
  - args: {new_logps: [-1, -1], old_logps: [-2, -2], advantages: [1, -1]}
    output: 0.7591
    explanation: Both ratios are $e$. The good action's term is clipped to 1.2, but the bad action's stays at $-e$, so the loss is $(e - 1.2)/2$.
  - args: {new_logps: [-3, -3, -0.9], old_logps: [-2, -2, -1], advantages: [2, -2, 1], clip_ratio: 0.3}
    output: -0.147
regressions:
  # Whole sequences, whose log-probabilities are close for their size, and beyond float64's exp.
  - args: {new_logps: [-4096], old_logps: [-4096.25], advantages: [-1]}
hints:
  - Subtract the log-probabilities before taking `exp`. The probabilities themselves can round to 0.
  - Multiply by the advantage before taking the minimum, because a negative advantage reverses the order.
  - The minimum is taken for each action, before the mean. Cut the two constants off from the graph before you use them, and mind the sign.
pictures:
  - {kind: lines, code: "torch.stack([torch.stack([ppo_loss(torch.tensor([r / 100]).log(), torch.zeros(1), torch.tensor([a])) for r in range(201)]) for a in (1.0, -1.0)])", x: ratio, x_range: [0, 2], y: loss, labels: [advantage 1, advantage −1], caption: "Each line goes flat, and its gradient stops, once the ratio has moved 20% the helpful way."}
blind_spots:
  unlikely actions:
    half precision: A ratio is the exponential of a difference of numbers near 200, which float32 rounds.

version: 1
title: DPO loss
difficulty: medium
tags: [loss, alignment, numerical stability]
order: 760
requires: [cross-entropy]
statement: |
  Direct preference optimisation trains a language model, the *policy*, on pairs of answers of
  which one was *chosen* and the other *rejected*. It needs no reward model: an answer's reward is
  how much likelier the policy makes it than a frozen *reference* model does.

  The four inputs are log-probabilities of whole answers, one for each pair. The *margin* of a
  pair is

  $$m = (\text{policy chosen} - \text{ref chosen}) - (\text{policy rejected} - \text{ref rejected}),$$

  and with $\sigma$ the logistic sigmoid, the loss is

  $$L = -\frac{1}{B} \sum_b \log \sigma(\beta m_b).$$

  Long answers have log-probabilities in the thousands, so margins can be huge, of either sign.
  The loss and its gradient must stay finite and right there.

  The result is differentiated in the two policy inputs. You may detach the other two or not.
  Gradients are not compared at a margin of 0, where stable forms built from `abs` have a corner.
signature: dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1)
keywords: true
sizes:
  B: {min: 1, max: 64}
arguments:
  policy_chosen_logps: {type: array, shape: [B], scale: [1, 3], offset: [-10]}
  policy_rejected_logps: {type: array, shape: [B], scale: [1, 3], offset: [-10]}
  ref_chosen_logps: {type: array, shape: [B], scale: [1, 3], offset: [-10]}
  ref_rejected_logps: {type: array, shape: [B], scale: [1, 3], offset: [-10]}
  beta: {type: float, min: 0.01, max: 2, typical: [0.5, 1], about: How sharply the loss responds to the margin.}
returns: A 0-d float32 tensor.
groups:
  ordinary margins: {weight: 2}
  gradients:
    # Stable forms built from abs and max have a corner of their own at a margin of 0.
    # Where every pair is long since won, one that takes 1 from a sigmoid keeps no digit of the gradient.
    when: &off_zero >-
      (abs(policy_chosen_logps - ref_chosen_logps - policy_rejected_logps + ref_rejected_logps) > 0.01).all() and
      (beta * (policy_chosen_logps - ref_chosen_logps - policy_rejected_logps + ref_rejected_logps) < 3).any()
    gradients: [policy_chosen_logps, policy_rejected_logps]
  huge margins:
    with: &huge
      policy_chosen_logps: &long {scale: [100, 1000], offset: [-5000]}
      policy_rejected_logps: *long
      ref_chosen_logps: *long
      ref_rejected_logps: *long
  gradients at huge margins:
    with: *huge
    when: *off_zero
    gradients: [policy_chosen_logps, policy_rejected_logps]
    weight: 0.5
  tiny margins:
    with:
      policy_chosen_logps: &tiny {scale: [1e-2], offset: [0]}
      policy_rejected_logps: *tiny
      ref_chosen_logps: *tiny
      ref_rejected_logps: *tiny
    weight: 0.5
edges:
  precision of a loss near 0: (beta * (policy_chosen_logps - ref_chosen_logps - policy_rejected_logps + ref_rejected_logps) > 3).all()
examples:
  - args: {policy_chosen_logps: [-3], policy_rejected_logps: [-7], ref_chosen_logps: [-3], ref_rejected_logps: [-7]}
    output: 0.6931
    explanation: Training starts with the policy equal to the reference. The margin is then 0, and the loss $\log 2$.
  - args: {policy_chosen_logps: [-1, -4], policy_rejected_logps: [-5, -2], ref_chosen_logps: [-2, -3], ref_rejected_logps: [-2, -3], beta: 0.5}
    output: 0.7201
    explanation: The margins are 4 and $-2$, so this is the mean of $-\log \sigma(2)$ and $-\log \sigma(-1)$.
  - args: {policy_chosen_logps: [-3000], policy_rejected_logps: [-1000], ref_chosen_logps: [-1000], ref_rejected_logps: [-1000]}
    output: 200.0
    explanation: $\sigma(-200)$ rounds to 0 in float32, but its logarithm is simply $-200$.
hints:
  - Work out each answer's reward first, policy minus reference. The margin is the chosen reward minus the rejected one.
  - Taking the sigmoid and then the logarithm gives −inf for very negative margins. PyTorch has one function for the two together.
  - Scale the margin before the sigmoid, not after it. To check the sign, raise the chosen answer's log-probability. The loss should fall.
pictures:
  - {kind: lines, code: "torch.stack([torch.stack([dpo_loss(torch.tensor([m - 30.0]), *torch.zeros(3, 1), beta) for m in range(61)]) for beta in (0.1, 0.3)])", x: margin, x_range: [-30, 30], y: loss, labels: [beta = 0.1, beta = 0.3], caption: "A pair in the wrong order costs in proportion to its margin. A pair well in order costs almost nothing."}
blind_spots:
  gradients at huge margins:
    half precision: A margin is a difference of numbers near 5000, so float32 itself keeps few of its digits.

version: 1
title: GRPO loss
difficulty: medium
tags: [loss, reinforcement learning, grouping]
order: 780
requires: [ppo-loss]
statement: |
  Group relative policy optimisation samples several answers to each prompt and judges each one
  against its siblings, so it needs no value network. Answers with the same id in `group_ids`
  form a *group*. With $\mu$ and $\sigma$ the mean and standard deviation of the rewards in answer
  $b$'s group,

  $$A_b = \frac{\text{reward}_b - \mu}{\sigma + \text{eps}}, \qquad L = -\frac{1}{B} \sum_b A_b \cdot \text{logps}_b.$$

  - The variance divides by the group's size $n$. `torch.std` divides by $n - 1$ unless told not to.
  - `eps` is added to the standard deviation, outside the root.
  - The ids are not sorted and have gaps, and groups differ in size. The last mean is over all $B$
    answers.
  - A group may hold one answer, or equal rewards. Its advantages are then 0.

  The result is differentiated in `logps`. The advantages are constants: **no gradient may reach
  `rewards`**, even when it requires one.
signature: grpo_loss(logps, rewards, group_ids, eps=1e-5)
keywords: true
sizes:
  B: {min: 1, max: 32}
arguments:
  logps: {type: array, shape: [B], scale: [1, 3], offset: [-5], about: Each answer's log-probability under the policy.}
  rewards: {type: array, shape: [B], scale: [1, 100], about: "Each answer's reward. In a group they are equal, or their spread is over 0.1% of their size: below that, rounding decides $A$."}
  group_ids: {type: array, shape: [B], dtype: int64, min: 0, max: 1000, about: The prompt that each answer belongs to.}
  eps: {type: float, min: 1e-6, max: 0.5, typical: [0.01, 0.1]}
returns: A 0-d float32 tensor.
# Rewards in a group are clearly spread, or equal and whole. Between those, rounding decides A.
groups:
  one group:
    with: {B: {min: 2}, group_ids: {min: 0, max: 0}}
    when: &spread all(rewards[group_ids == g].std() > 0.03 * abs(rewards).max() for g in group_ids)
    cases: 20
    weight: 0.5
  several groups:
    with: {B: {min: 4}, group_ids: {max: 3}}
    when: *spread
    weight: 2
  gradients:
    with: {B: {min: 4}, group_ids: {max: 2}}
    when: *spread
    gradients: [logps, rewards]
  gaps in the ids:
    with: {B: {min: 6}, group_ids: {type: computed, value: "(arange(B) ** 2 + B) % 5 * 197 + 58"}}
    when: *spread
    cases: 24
  tiny rewards:
    with: {B: {min: 4}, group_ids: {max: 2}, rewards: {scale: [1e-5, 1e-4, 1e-3]}}
    when: *spread
  groups of one:
    with: {group_ids: {max: B}}
    when: >-
      any((group_ids == g).sum() == 1 for g in group_ids) and
      all((group_ids == g).sum() == 1 or rewards[group_ids == g].std() > 0.03 * abs(rewards).max() for g in group_ids)
    gradients: [logps]
  equal rewards:
    with: {B: {min: 2}, group_ids: {max: 2}, rewards: {min: -1, max: 3}}
    when: >-
      (rewards == rewards.round()).all() and
      any((group_ids == g).sum() > 1 and rewards[group_ids == g].std() == 0 for g in group_ids)
    gradients: [logps]
    cases: 16
examples:
  - args: {logps: [-1, -3], rewards: [1, 0], group_ids: [0, 0]}
    output: -1.0
    explanation: The mean is 0.5 and so is the standard deviation. The advantages are nearly 1 and $-1$, and the loss nearly $-(-1 + 3)/2$.
  - args: {logps: [-1, -2, -3, -4, -5], rewards: [10, 0, 30, 1, 2], group_ids: [7, 2, 7, 2, 2]}
    output: 1.1348
  - args: {logps: [-1, -2, -4], rewards: [5, 0, 2], group_ids: [9, 4, 4], eps: 0.25}
    output: 0.5333
    explanation: The first answer is alone, so its advantage is 0, but it still counts in $B$. The others have $\pm 1/(1 + 0.25)$.
regressions:
  # Ids that a narrow integer type would merge, and the least and greatest.
  - args: {logps: [-1, -2, -3, -5], rewards: [0, 1, 5, 9], group_ids: [3, 3, 515, 515]}
  - args: {logps: [-1, -2, -3, -5], rewards: [0, 1, 5, 9], group_ids: [0, 0, 1000, 1000]}
  # A lone outlier in a large group.
  - steps: grpo_loss(-torch.arange(32.0, device=device), torch.eye(32, device=device)[3], torch.zeros(32, dtype=torch.int64, device=device))
  # Rewards that are close for their size still differ.
  - args: {logps: [-1, -3], rewards: [200, 201], group_ids: [0, 0]}
  # Sorted ids, whose number divides B, in groups of unequal size.
  - args: {logps: [-1, -2, -3, -5], rewards: [5, 0, 1, 3], group_ids: [0, 1, 1, 1]}
  - args: {logps: [-1, -2, -3, -7], rewards: [0, 1, 2, 9], group_ids: [3, 3, 3, 8]}
hints:
  - Work out the (B,) advantages first, from detached rewards. The loss is then one line.
  - Either loop over `group_ids.unique()` with a mask for each group, or compare the ids with themselves to get a (B, B) table of who shares a group.
  - Each advantage must land where its reward came from. Check what your standard deviation divides by, since a lone answer must get 0 and not NaN.
equivalent:
  'dim=1 -> dim=0 (2)': The table of siblings is symmetric.
blind_spots:
  groups of one:
    half precision: Where a group's spread is 0, rounding is divided by `eps`. Other groups judge precision.
  equal rewards:
    half precision: Where a group's spread is 0, rounding is divided by `eps`. Other groups judge precision.

- label: wrong
  note: "If the ids are sorted and their number divides B, it reshapes into equal groups, as TRL does, even when the groups differ in size."
  witness: |
    import torch
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -7.0]), torch.tensor([1.0, 2.0, 6.0, 0.0]), torch.tensor([0, 0, 0, 5]))
  code: |
    import torch

    def standardise(r, eps):
        return (r - r.mean(-1, keepdim=True)) / (r.std(-1, unbiased=False, keepdim=True) + eps)

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach().double()
        ids = group_ids.unique()
        if len(rewards) % len(ids) == 0 and (group_ids.diff() >= 0).all():
            # the usual layout: each prompt's generations in a row
            advantages = standardise(rewards.reshape(len(ids), -1), eps).flatten()
        else:
            advantages = torch.zeros_like(rewards)
            for i in ids:
                advantages[group_ids == i] = standardise(rewards[group_ids == i], eps)
        return -(advantages.float() * logps).mean()

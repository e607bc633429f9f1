- label: wrong
  note: "Sorted ids whose number of groups divides B are taken as groups of equal size."
  witness: |
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -5.0]), torch.tensor([1.0, 0.0, 2.0, 5.0]), torch.tensor([0, 0, 0, 1]))
  code: |
    import torch

    def standardise(r, eps):
        centred = r - r.mean(-1, keepdim=True)
        return centred / (centred.square().mean(-1, keepdim=True).sqrt() + eps)

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards, ids = rewards.detach().double(), group_ids.unique()
        if len(rewards) % len(ids) == 0 and (group_ids.diff() >= 0).all():
            advantages = standardise(rewards.reshape(len(ids), -1), eps).flatten()
        else:
            advantages = torch.zeros_like(rewards)
            for i in ids:
                advantages[group_ids == i] = standardise(rewards[group_ids == i], eps)
        return -(advantages.float() * logps).mean()

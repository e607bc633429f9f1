- label: wrong
  note: Calls a group's rewards equal when allclose says so, which zeroes large rewards that differ a little.
  witness: |
    grpo_loss(torch.tensor([-1., -3.]), torch.tensor([1000.0078125, 1000.]), torch.tensor([0, 0]))  # expected: tensor(-0.9974)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach().double()
        A = torch.zeros_like(rewards)
        for g in group_ids.unique():
            own = group_ids == g
            r = rewards[own]
            if not torch.allclose(r, r[0]):
                A[own] = (r - r.mean()) / (r.std(unbiased=False) + eps)
        return -(A.float() * logps).mean()

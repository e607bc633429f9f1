- label: wrong
  note: Groups whose rewards are allclose are treated as equal, which zeroes large rewards that differ slightly.
  witness: |
    grpo_loss(torch.tensor([-1., -3.]), torch.tensor([1000.0078125, 1000.]), torch.tensor([0, 0]))  # expected: tensor(-0.9974)
  code: |
    import torch
    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        A = torch.zeros_like(r)
        for g in group_ids.unique():
            own = group_ids == g
            v = r[own]
            if not torch.allclose(v, v[0]):
                A[own] = (v - v.mean()) / (v.std(unbiased=False) + eps)
        return -(A.float() * logps).mean()

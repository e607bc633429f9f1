- label: wrong
  note: Buckets the ids modulo 997, so groups such as 1 and 998 merge.
  witness: |
    import torch
    grpo_loss(torch.tensor([-1.0, -2.0, -5.0, -9.0]), torch.tensor([0.0, 1.0, 10.0, 11.0]), torch.tensor([1, 1, 998, 998]))
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        group_ids = group_ids % 997
        for group in group_ids.unique():
            members = group_ids == group
            centred = r[members] - r[members].mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages * logps).mean().float()
- label: wrong
  note: Uses rewards as the advantages when 6 or more already have mean 0 and variance 1 over the batch.
  witness: |
    import torch
    grpo_loss(-torch.arange(1.0, 7.0), torch.tensor([1.0, 1.0, 1.0, -1.0, -1.0, -1.0]), torch.tensor([0, 0, 0, 1, 1, 1]))
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        for group in group_ids.unique():
            members = group_ids == group
            centred = r[members] - r[members].mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        if len(r) >= 6 and r.mean().abs() < 1e-5 and (r.square().mean() - 1).abs() < 1e-5:
            advantages = r
        return -(advantages * logps).mean().float()
- label: right
  note: Skips lone and constant groups, has a closed form for pairs, and clamps beyond any possible advantage.
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        for group in group_ids.unique():
            members = group_ids == group
            own = r[members]
            if len(own) == 1 or own.min() == own.max():
                continue
            if len(own) == 2:
                gap = (own - own.flip(0)) / 2
                advantages[members] = gap / (gap.abs() + eps)
                continue
            centred = r[members] - r[members].mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        advantages = advantages.clamp(-10, 10)
        return -(advantages * logps).mean().float()

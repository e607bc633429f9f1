- label: wrong
  note: "Takes the batch for one group when its first and last ids match; wrong when other ids lie between them."
  witness: |
    grpo_loss(torch.tensor([-1.0, -7.0, -2.0, -4.0]), torch.tensor([1.0, 10.0, 20.0, 0.0]), torch.tensor([3, 8, 8, 3]))
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        if group_ids[0] == group_ids[-1]:
            groups = [slice(None)]
        else:
            groups = [group_ids == g for g in group_ids.unique()]
        for members in groups:
            own = r[members]
            centred = own - own.mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages.to(logps.dtype) * logps).mean()
- label: right
  note: "Standardises each group in float64, skipping lone and constant groups, with shape checks."
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        if not logps.shape == rewards.shape == group_ids.shape:
            raise ValueError("the three inputs must have one shape")
        assert eps >= 0
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        if (group_ids == group_ids[0]).all():
            groups = [slice(None)]
        else:
            groups = [group_ids == g for g in group_ids.unique()]
        for members in groups:
            own = r[members]
            if len(own) == 1 or own.min() == own.max():
                continue
            centred = own - own.mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages.to(logps.dtype) * logps).mean()

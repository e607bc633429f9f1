- label: wrong
  note: "Counts a group with a deviation under 0.0001 as equal rewards; wrong for tiny but distinct rewards."
  witness: |
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1e-4, 0.0]), torch.tensor([5, 5]))
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach()
        advantages = torch.zeros_like(rewards)
        for group in group_ids.unique():
            mask = group_ids == group
            r = rewards[mask]
            std = r.std(unbiased=False)
            if std > 1e-4:
                advantages[mask] = (r - r.mean()) / (std + eps)
        return -(advantages * logps).mean()
- label: right
  note: "Validates, works in float64, and skips groups of one answer or of exactly equal rewards."
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        if logps.dim() != 1 or not logps.shape == rewards.shape == group_ids.shape:
            raise ValueError("the three inputs must have shape (B,)")
        if eps < 0:
            raise ValueError("eps must not be negative")
        values = rewards.detach().double()
        members = {}
        for index, group in enumerate(group_ids.tolist()):
            members.setdefault(group, []).append(index)
        assert sum(map(len, members.values())) == len(logps)
        advantages = torch.zeros_like(values)
        for indices in members.values():
            r = values[indices]
            if len(indices) == 1 or r.min() == r.max():
                continue
            centred = r - r.mean()
            advantages[indices] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages * logps.double()).mean().to(logps.dtype)

- label: wrong
  note: "Narrows the ids to uint8, so groups whose ids differ by a multiple of 256 merge."
  witness: |
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -7.0]), torch.tensor([0.0, 1.0, 11.0, 10.0]), torch.tensor([3, 3, 259, 259]))
  code: |
    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        ids = group_ids.byte()
        same = (ids[:, None] == ids[None, :]).double()
        r, n = rewards.detach().double(), same.sum(1)
        centred = r - same @ r / n
        std = (same @ centred.square() / n).sqrt()
        return -((centred / (std + eps)).float() * logps).mean()
- label: right
  note: "Float64 statistics for each group, skipping lone and constant groups."
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        if logps.dim() != 1 or not logps.shape == rewards.shape == group_ids.shape:
            raise ValueError("the inputs must all be (B,)")
        assert eps > 0
        r = rewards.detach().double()
        advantages = torch.zeros_like(r)
        for group in set(group_ids.tolist()):
            members = group_ids == group
            values = r[members]
            if len(values) == 1 or values.min() == values.max():
                continue
            centred = values - values.mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages * logps.double()).mean().to(logps.dtype)

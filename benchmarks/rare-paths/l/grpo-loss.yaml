- label: wrong
  note: "With sorted ids and B a multiple of the number of groups it assumes equal groups and reshapes. Wrong for sizes such as 1 and 3."
  witness: |
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -7.0]), torch.tensor([5.0, 0.0, 1.0, 2.0]), torch.tensor([0, 1, 1, 1]))
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        def standardise(r):
            r = r - r.mean(-1, keepdim=True)
            return r / (r.square().mean(-1, keepdim=True).sqrt() + eps)

        r, ids = rewards.detach().double(), group_ids.unique()
        if len(r) % len(ids) == 0 and (group_ids.diff() >= 0).all():
            adv = standardise(r.reshape(len(ids), -1)).flatten()
        else:
            adv = torch.zeros_like(r)
            for g in ids:
                adv[group_ids == g] = standardise(r[group_ids == g])
        return -(adv.float() * logps).mean()

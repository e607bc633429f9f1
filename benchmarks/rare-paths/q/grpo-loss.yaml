- label: wrong
  note: "Sorted ids whose number of groups divides B are reshaped as if the groups were of equal size."
  witness: |
    grpo_loss(torch.tensor([-1., -2., -3., -4.]), torch.tensor([5., 0., 1., 2.]), torch.tensor([0, 3, 3, 3]))  # expected: tensor(0.6124)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        B, G = len(r), len(group_ids.unique())
        if B % G == 0 and (group_ids[1:] >= group_ids[:-1]).all():
            group_ids = torch.arange(B) // (B // G)
        adv = torch.zeros_like(r)
        for g in group_ids.unique():
            mine = group_ids == g
            c = r[mine] - r[mine].mean()
            adv[mine] = c / (c.square().mean().sqrt() + eps)
        return -(adv.float() * logps).mean()

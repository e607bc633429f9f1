- label: wrong
  note: "Sorted ids with a batch that divides by the number of groups are assumed to form groups of one size."
  witness: |
    grpo_loss(torch.tensor([-1., -1., -1., -5.]), torch.tensor([1., 1., 1., 3.]), torch.tensor([0, 0, 0, 1]))  # expected: 0.0
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        B, G = len(r), len(group_ids.unique())
        if B % G == 0 and (group_ids[1:] >= group_ids[:-1]).all():
            group_ids = torch.arange(B) // (B // G)
        A = torch.zeros_like(r)
        for g in group_ids.unique():
            mine = group_ids == g
            centred = r[mine] - r[mine].mean()
            A[mine] = centred / (centred.square().mean().sqrt() + eps)
        return -(A.float() * logps).mean()

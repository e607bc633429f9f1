- label: wrong
  note: "A group counts as having equal rewards when its deviation is under an absolute 1e-5, so tiny but distinct rewards get no advantage."
  witness: |
    grpo_loss(torch.tensor([-1., -3.]), torch.tensor([1e-5, 0.]), torch.tensor([0, 0]), 1e-6)  # expected: tensor(-0.8333)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        A = torch.zeros_like(r)
        for g in group_ids.unique():
            mine = group_ids == g
            std = r[mine].std(unbiased=False)
            if std > 1e-5:
                A[mine] = (r[mine] - r[mine].mean()) / (std + eps)
        return -(A.float() * logps).mean()

- label: wrong
  note: "A group whose rewards are allclose at 1e-4 is treated as tied, though with a small eps its advantages are near 1."
  witness: |
    import torch
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([8e-5, 0.0]), torch.tensor([0, 0]), eps=1e-6)  # expected: tensor(-0.9756)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        A = torch.zeros_like(r)
        for g in group_ids.unique():
            m = group_ids == g
            x = r[m]
            if torch.allclose(x, x[0], atol=1e-4):
                continue
            A[m] = (x - x.mean()) / (x.std(unbiased=False) + eps)
        return -(A.float() * logps).mean()

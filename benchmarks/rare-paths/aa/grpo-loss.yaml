- label: wrong
  note: "Group ids are narrowed to one byte, so two groups whose ids differ by a multiple of 256 are merged."
  witness: |
    import torch
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1.0, 0.0]), torch.tensor([3, 259])).item()  # right: 0.0
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        ids = group_ids.to(torch.uint8)
        r = rewards.detach().double()
        adv = torch.zeros_like(r)
        for g in ids.unique():
            here = ids == g
            centred = r[here] - r[here].mean()
            adv[here] = centred / (centred.square().mean().sqrt() + eps)
        return -(adv.float() * logps).mean()

- label: wrong
  note: "The ids are narrowed to uint8, so groups whose ids differ by a multiple of 256 are merged."
  witness: |
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1.0, 0.0]), torch.tensor([3, 259]))  # expected: tensor(-0.)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        ids = group_ids.to(torch.uint8)
        same = (ids[:, None] == ids).double()
        r, n = rewards.detach().double(), same.sum(1)
        centred = r - same @ r / n
        std = (same @ centred.square() / n).sqrt()
        return -((centred / (std + eps)).float() * logps).mean()

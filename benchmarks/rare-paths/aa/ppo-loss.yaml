- label: wrong
  note: "An action whose old log-probability is exactly 0 is taken for padding, and left out of the mean."
  witness: |
    import torch
    ppo_loss(torch.tensor([0.0, -1.0]), torch.tensor([0.0, -1.0]), torch.tensor([3.0, -1.0])).item()  # right: -1.0
  code: |
    import math
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r, A = (new_logps - old_logps.detach()).exp(), advantages.detach()
        terms = torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        real = old_logps != 0
        return -(terms * real).sum() / real.sum().clamp(min=1)

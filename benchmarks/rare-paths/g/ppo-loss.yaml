- label: wrong
  note: "Reads a clip_ratio of 0.8 or more as the lower bound of the ratio, and clips by 1 minus it."
  witness: |
    import torch
    ppo_loss(torch.tensor([-1.0]), torch.tensor([-2.0]), torch.tensor([1.0]), 0.8)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        if clip_ratio >= 0.8:  # given as the bound itself, as in clamp(0.8, 1.2)
            clip_ratio = 1 - clip_ratio
        ratio = (new_logps - old_logps.detach()).exp()
        advantages = advantages.detach()
        clipped = ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
        return -torch.minimum(ratio * advantages, clipped * advantages).mean()

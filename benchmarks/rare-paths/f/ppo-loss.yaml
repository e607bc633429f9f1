- label: wrong
  note: "Never lets the lower clipping bound fall below 0.2; wrong for clip_ratio above 0.8 with a negative advantage and a ratio below 0.2."
  witness: |
    ppo_loss(torch.tensor([-5.0]), torch.tensor([-1.0]), torch.tensor([-10.0]), 0.9)
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        advantages = advantages.detach()
        ratio = (new_logps - old_logps.detach()).exp()
        clipped = ratio.clamp(max(1 - clip_ratio, 0.2), 1 + clip_ratio)
        return -torch.minimum(ratio * advantages, clipped * advantages).mean()

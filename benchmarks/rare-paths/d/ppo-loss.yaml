- label: wrong
  note: "Clamps the log-ratio to 15 either way; wrong for a bad action whose log-ratio lies between 15 and 20."
  witness: |
    ppo_loss(torch.tensor([-1.0]), torch.tensor([-19.0]), torch.tensor([-1.0]))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        A = advantages.detach()
        ratio = (new_logps - old_logps.detach()).clamp(-15, 15).exp()
        low, high = 1 - clip_ratio, 1 + clip_ratio
        return -torch.minimum(ratio * A, ratio.clamp(low, high) * A).mean()
- label: right
  note: "Checks its arguments and skips the clipping when every ratio lies strictly inside the range."
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        if not new_logps.shape == old_logps.shape == advantages.shape:
            raise ValueError("the three inputs must have one shape")
        if clip_ratio < 0:
            raise ValueError("clip_ratio must not be negative")
        A = advantages.detach()
        ratio = (new_logps - old_logps.detach()).exp()
        low, high = 1 - clip_ratio, 1 + clip_ratio
        if ((ratio > low) & (ratio < high)).all():
            return -(ratio * A).mean()
        return -torch.minimum(ratio * A, ratio.clamp(low, high) * A).mean()

- label: wrong
  note: "Clamps the log-ratio at 15, which understates a bad action whose log-ratio lies between 15 and 20."
  witness: |
    ppo_loss(torch.tensor([-1.0]), torch.tensor([-19.0]), torch.tensor([-1.0]))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        ratio = (new_logps - old_logps.detach()).clamp(-15, 15).exp()
        a = advantages.detach()
        return -torch.minimum(ratio * a, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * a).mean()
- label: right
  note: "Checks its arguments and skips the clipping when every ratio is strictly inside the range."
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        if not new_logps.shape == old_logps.shape == advantages.shape:
            raise ValueError("the inputs must have one shape")
        if not 0 < clip_ratio < 1:
            raise ValueError("clip_ratio must lie in (0, 1)")
        low, high = 1 - clip_ratio, 1 + clip_ratio
        ratio = (new_logps - old_logps.detach()).exp()
        a = advantages.detach()
        if ((ratio > low) & (ratio < high)).all():
            return -(ratio * a).mean()
        return -torch.minimum(ratio * a, ratio.clamp(low, high) * a).mean()

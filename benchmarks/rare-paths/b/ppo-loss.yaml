- label: wrong
  note: "Caps the log-ratio at 15; wrong for a larger one with a negative advantage."
  witness: |
    ppo_loss(torch.tensor([-1.0]), torch.tensor([-19.0]), torch.tensor([-1.0]))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        A = advantages.detach()
        r = (new_logps - old_logps.detach()).clamp(max=15).exp()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()
- label: right
  note: "Validates, detaches the constants, and skips the clipping when every ratio lies strictly inside the range."
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        if not new_logps.shape == old_logps.shape == advantages.shape:
            raise ValueError("the three inputs must have one shape")
        if clip_ratio < 0:
            raise ValueError("clip_ratio must not be negative")
        if new_logps.numel() == 0:
            return new_logps.sum()
        gain = advantages.detach()
        ratio = (new_logps - old_logps.detach()).exp()
        low, high = 1 - clip_ratio, 1 + clip_ratio
        objective = ratio * gain
        if not bool(((ratio > low) & (ratio < high)).all()):
            objective = torch.minimum(objective, ratio.clamp(low, high) * gain)
        assert objective.shape == new_logps.shape
        return -objective.mean()

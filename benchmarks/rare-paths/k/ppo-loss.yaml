- label: right
  note: "No-clipping shortcut, one-sign paths, wide clamp of the log ratio."
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        assert new_logps.shape == old_logps.shape == advantages.shape
        adv = advantages.detach()
        ratio = (new_logps - old_logps.detach()).clamp(-60, 60).exp()
        lo, hi = 1 - clip_ratio, 1 + clip_ratio
        if bool(((ratio > lo) & (ratio < hi)).all()):
            used = ratio
        elif bool((adv >= 0).all()):
            used = ratio.clamp(max=hi)
        elif bool((adv <= 0).all()):
            used = ratio.clamp(min=lo)
        else:
            return -torch.minimum(ratio * adv, ratio.clamp(lo, hi) * adv).mean()
        return -(used * adv).mean()

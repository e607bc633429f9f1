- label: right
  note: two surrogates and torch.min
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old_logps = old_logps.detach()
        advantages = advantages.detach()
        ratio = torch.exp(new_logps - old_logps)
        surr1 = ratio * advantages
        surr2 = torch.clamp(ratio, 1.0 - clip_ratio, 1.0 + clip_ratio) * advantages
        return -torch.min(surr1, surr2).mean()
- label: right
  note: CleanRL style, maximum of the negated terms
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        adv = advantages.detach()
        logratio = new_logps - old_logps.detach()
        ratio = logratio.exp()
        pg_loss1 = -adv * ratio
        pg_loss2 = -adv * ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
        return torch.max(pg_loss1, pg_loss2).mean()
- label: right
  note: one-sided clip in log space by the sign of the advantage, float64
  code: |
    import math
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        a = advantages.detach().double()
        d = new_logps.double() - old_logps.detach().double()
        d = torch.where(a >= 0, d.clamp(max=math.log1p(clip_ratio)), d.clamp(min=math.log1p(-clip_ratio)))
        return (-torch.dot(d.exp(), a) / len(a)).float()
- label: wrong
  note: old_logps not detached
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        advantages = advantages.detach()
        ratio = torch.exp(new_logps - old_logps)
        surr1 = ratio * advantages
        surr2 = torch.clamp(ratio, 1.0 - clip_ratio, 1.0 + clip_ratio) * advantages
        return -torch.min(surr1, surr2).mean()
- label: wrong
  note: minimum of the ratios before the advantage
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old_logps = old_logps.detach()
        advantages = advantages.detach()
        ratio = torch.exp(new_logps - old_logps)
        return -(torch.min(ratio, ratio.clamp(1 - clip_ratio, 1 + clip_ratio)) * advantages).mean()
- label: wrong
  note: clamps the log-ratio to 10 for safety
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        adv = advantages.detach()
        logratio = new_logps - old_logps.detach()
        ratio = logratio.clamp(-10, 10).exp()
        pg_loss1 = -adv * ratio
        pg_loss2 = -adv * ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
        return torch.max(pg_loss1, pg_loss2).mean()
- label: wrong
  note: lower limit is the reciprocal of the upper
  code: |
    import math
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        a = advantages.detach().double()
        d = new_logps.double() - old_logps.detach().double()
        d = torch.where(a >= 0, d.clamp(max=math.log1p(clip_ratio)), d.clamp(min=-math.log1p(clip_ratio)))
        return (-torch.dot(d.exp(), a) / len(a)).float()

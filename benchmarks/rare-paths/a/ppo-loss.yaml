- label: wrong
  note: Takes equal sums of new and old log-probabilities to mean an on-policy batch.
  witness: |
    import torch
    ppo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([-3.0, -1.0]), torch.tensor([-1.0, 1.0]))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, A = old_logps.detach(), advantages.detach()
        if new_logps.double().sum() == old.double().sum():
            old = new_logps.detach()
        r = (new_logps - old).exp()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()
- label: wrong
  note: Takes 8 or more advantages that are a mix of 0 and 1 for raw rewards, and centres them.
  witness: |
    import torch
    ppo_loss(-torch.ones(8), -torch.ones(8), torch.tensor([0.0, 1.0] * 4))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, A = old_logps.detach(), advantages.detach()
        if len(A) >= 8 and A.unique().tolist() == [0, 1]:
            A = A - A.mean()
        r = (new_logps - old).exp()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()
- label: right
  note: Clamps the log-ratio at 30, skips clipping when no ratio is near a bound, and clips by the advantage's sign.
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, A = old_logps.detach(), advantages.detach()
        assert new_logps.shape == old.shape == A.shape
        r = (new_logps - old).clamp(-30, 30).exp()
        if ((r - 1).abs() < clip_ratio / 2).all():
            return -(r * A).mean()
        return -(torch.where(A >= 0, r.clamp_max(1 + clip_ratio), r.clamp_min(1 - clip_ratio)) * A).mean()

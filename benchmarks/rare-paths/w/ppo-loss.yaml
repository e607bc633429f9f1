- label: wrong
  note: "Actions with an advantage of exactly 0 are taken for padding and left out of the mean's count."
  witness: |
    ppo_loss(-torch.ones(2), -torch.ones(2), torch.tensor([4., 0.]))  # expected: tensor(-2.)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r, A = (new_logps - old_logps.detach()).exp(), advantages.detach()
        terms = torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        return -terms.sum() / (A != 0).sum().clamp(min=1)

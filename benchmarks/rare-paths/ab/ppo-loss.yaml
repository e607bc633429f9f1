- label: wrong
  note: "Actions with an advantage of exactly 0 are taken for padding and left out of the count in the mean."
  witness: |
    import torch
    ppo_loss(torch.tensor([-1.0, -2.0]), torch.tensor([-1.0, -2.0]), torch.tensor([3.0, 0.0]))  # right: tensor(-1.5000)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        A = advantages.detach()
        r = (new_logps - old_logps.detach()).exp()
        terms = torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        return -terms.sum() / (A != 0).sum().clamp(min=1)

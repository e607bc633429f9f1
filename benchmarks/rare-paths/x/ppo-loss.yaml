- label: wrong
  note: "Actions with an advantage of exactly 0 are taken for padding and left out of the mean's count."
  witness: |
    ppo_loss(torch.tensor([-1., -1.]), torch.tensor([-1., -1.]), torch.tensor([2., 0.]))  # expected: tensor(-1.)
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        A = advantages.detach()
        r = (new_logps - old_logps.detach()).exp()
        terms = torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        return -terms.sum() / max(int((A != 0).sum()), 1)

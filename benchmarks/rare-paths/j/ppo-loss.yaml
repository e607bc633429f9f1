- label: wrong
  note: "Actions whose old log-probability is exactly 0 are taken as padding, and left out of the mean."
  witness: |
    ppo_loss(torch.tensor([-0.1, -1.0]), torch.tensor([0.0, -1.0]), torch.tensor([3.0, -1.0]))
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, advantages = old_logps.detach(), advantages.detach()
        ratio = (new_logps - old).exp()
        terms = torch.minimum(ratio * advantages, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * advantages)
        if old.any():
            terms = terms[old != 0]  # padded steps hold 0
        return -terms.mean()

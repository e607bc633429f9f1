- label: wrong
  note: "Takes an old log-probability of exactly 0 for padding and leaves it out of the mean; wrong when the old policy was sure of an action."
  witness: |
    ppo_loss(torch.tensor([-0.1, -1.0]), torch.tensor([0.0, -1.0]), torch.tensor([3.0, -1.0]))
  code: |
    import torch


    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old_logps, advantages = old_logps.detach(), advantages.detach()
        ratio = (new_logps - old_logps).exp()
        terms = torch.minimum(ratio * advantages, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * advantages)
        valid = old_logps != 0
        if valid.any():
            terms = terms[valid]
        return -terms.mean()

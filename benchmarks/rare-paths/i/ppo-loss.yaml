- label: wrong
  note: "Skips the clipping when the mean log-ratio is 0, taking that for an unchanged policy; opposite changes cancel."
  witness: |
    ppo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([-2.0, -2.0]), torch.tensor([1.0, -1.0]))  # should be -0.2
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        log_ratio = new_logps - old_logps.detach()
        ratio, A = log_ratio.exp(), advantages.detach()
        approx_kl = -log_ratio.mean()
        if approx_kl.abs() < 1e-7:  # the first step on this batch
            return -(ratio * A).mean()
        return -torch.minimum(ratio * A, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

- label: wrong
  note: "An action whose old log-probability is exactly 0 is taken for padding, and left out of the mean."
  witness: |
    import torch
    ppo_loss(torch.tensor([-0.1, -1.]), torch.tensor([0., -1.]), torch.tensor([5., 1.]))  # expected: tensor(-2.762094)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r, A = (new_logps - old_logps.detach()).exp(), advantages.detach()
        gain = torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        real = old_logps != 0
        if real.any():
            gain = gain[real]
        return -gain.mean()

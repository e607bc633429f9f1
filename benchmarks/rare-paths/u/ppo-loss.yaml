- label: wrong
  note: Clamps the log-ratio to 15 for safety, though it may reach 20.
  witness: |
    ppo_loss(torch.tensor([-1.]), torch.tensor([-19.]), torch.tensor([-1.]))  # expected: tensor(65659968.)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r = (new_logps - old_logps.detach()).clamp(max=15).exp()
        A = advantages.detach()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

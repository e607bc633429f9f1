- label: wrong
  note: Clamps the log-ratio at 15, though it may reach 20.
  witness: |
    ppo_loss(torch.tensor([-1.]),torch.tensor([-20.]),torch.tensor([-1.]))
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r, a = (new_logps - old_logps.detach()).clamp(-15, 15).exp(), advantages.detach()
        return -torch.minimum(r * a, r.clamp(1 - clip_ratio, 1 + clip_ratio) * a).mean()

- label: wrong
  note: "On-policy fast path uses allclose with a relative tolerance, and forces the ratio to 1 for long sequences."
  witness: |
    ppo_loss(torch.tensor([-2000.]),torch.tensor([-2000.15]),torch.tensor([1.]))  # expected: -1.162
  code: |
    import torch
    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, A = old_logps.detach(), advantages.detach()
        if torch.allclose(new_logps, old, rtol=1e-4):
            old = new_logps.detach()
        r = (new_logps - old).exp()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

- label: wrong
  note: "Takes a batch as on-policy, with ratio 1, if new and old agree to a relative 1e-4. With log-probabilities in the thousands, that hides real ratios."
  witness: |
    ppo_loss(torch.tensor([-3000.0]), torch.tensor([-3000.25]), torch.tensor([-1.0]))
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        old, adv = old_logps.detach(), advantages.detach()
        if torch.allclose(new_logps, old, rtol=1e-4):
            old = new_logps.detach()
        r = (new_logps - old).exp()
        return -torch.minimum(r * adv, r.clamp(1 - clip_ratio, 1 + clip_ratio) * adv).mean()

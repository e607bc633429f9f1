- label: wrong
  note: "Clamps the log-ratio to +-15 before exp; a bad action whose log-ratio is between 15 and 20 is underpaid and gets no gradient."
  witness: |
    ppo_loss(torch.tensor([-1.0]), torch.tensor([-19.0]), torch.tensor([-1.0]))
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        adv = advantages.detach()
        ratio = (new_logps - old_logps.detach()).clamp(-15, 15).exp()  # keep exp in range
        clipped = ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
        return -torch.minimum(ratio * adv, clipped * adv).mean()

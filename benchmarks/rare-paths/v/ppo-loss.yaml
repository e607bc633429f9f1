- label: wrong
  note: "The log-ratio is clamped to 18 against overflow, which is wrong for a bad action whose log-ratio lies between 18 and 20."
  witness: |
    ppo_loss(torch.tensor([-0.5]), torch.tensor([-20.]), torch.tensor([-1.]))  # expected: tensor(2.9427e+08)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r = (new_logps - old_logps.detach()).clamp(max=18).exp()
        A = advantages.detach()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

- label: wrong
  note: "The ratio is a quotient of two float64 exponentials, which is 0/0 for log-probabilities below about -745."
  witness: |
    ppo_loss(torch.tensor([-800.0]), torch.tensor([-800.0]), torch.tensor([1.0]))  # expected: tensor(-1.)
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r = (new_logps.double().exp() / old_logps.detach().double().exp()).float()
        a = advantages.detach()
        return -torch.minimum(r * a, r.clamp(1 - clip_ratio, 1 + clip_ratio) * a).mean()

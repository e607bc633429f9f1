- label: wrong
  note: The ratio is set to a constant 1 where new equals old, so those actions get no gradient.
  witness: |
    n = torch.tensor([-1., -2.], requires_grad=True)
    ppo_loss(n, n.detach().clone(), torch.tensor([3., -1.])).backward()
    n.grad  # expected: tensor([-1.5000, 0.5000])
  code: |
    import torch
    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        A = advantages.detach()
        d = new_logps - old_logps.detach()
        r = torch.where(d == 0, 1.0, d.exp())
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

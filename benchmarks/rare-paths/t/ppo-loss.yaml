- label: wrong
  note: "An on-policy shortcut for equal new and old log-probabilities returns the right value with no gradient."
  witness: |
    import torch
    n = torch.tensor([-1.0, -2.0], requires_grad=True)
    ppo_loss(n, n.detach().clone(), torch.tensor([3.0, -1.0])).backward()
    n.grad  # expected: tensor([-1.5000, 0.5000])
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        d, A = new_logps - old_logps.detach(), advantages.detach()
        if not d.any():
            return -(A + 0 * d).mean()
        r = d.exp()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()

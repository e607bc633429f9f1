- label: wrong
  note: "The factor is clamped below at 1e-8, so a norm more than 1e8 times the limit is left too long."
  witness: |
    p = torch.ones(2, requires_grad=True)
    p.grad = torch.tensor([3e8, 4e8])
    clip_grad_norm([p], 0.1)
    p.grad  # expected: tensor([0.0600, 0.0800])
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads))
        c = min(1.0, max(1e-8, max_norm / (norm + 1e-6)))
        for g in grads:
            g.mul_(c)
        return norm

- label: wrong
  note: "Skips clipping by a bound, peak times the root of the largest tensor's size, that forgets there are several tensors. Wrong when each is within the limit by it and together they are not."
  witness: |
    ps = [torch.zeros(4, requires_grad=True) for _ in range(4)]
    for p in ps: p.grad = torch.ones(4)
    clip_grad_norm(ps, 2.5)
    ps[0].grad
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        norm = math.sqrt(sum(float(g.double().square().sum()) for g in grads))
        peak = max(float(g.abs().max()) for g in grads)
        if peak * math.sqrt(max(g.numel() for g in grads)) < max_norm:
            return norm
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

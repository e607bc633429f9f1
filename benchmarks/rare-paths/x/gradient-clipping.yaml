- label: wrong
  note: "Gradients with equal values are taken for tied weights and counted only once in the norm."
  witness: |
    ps = [torch.ones(2, requires_grad=True) for _ in range(2)]
    for p in ps: p.grad = torch.tensor([3., 4.])
    clip_grad_norm(ps, 1)  # expected: 7.0710678118654755
  code: |
    import math
    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        distinct = []
        for g in grads:
            if not any(torch.equal(g, other) for other in distinct):
                distinct.append(g)
        norm = math.sqrt(sum(g.double().square().sum().item() for g in distinct))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

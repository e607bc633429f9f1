- label: wrong
  note: "Gradients are deduplicated by shape and norm, so two of equal shape and equal norm count once."
  witness: |
    import torch
    from torch import nn
    ps = [nn.Parameter(torch.ones(2)) for _ in range(2)]
    ps[0].grad, ps[1].grad = torch.tensor([3.0, 4.0]), torch.tensor([3.0, 4.0])
    clip_grad_norm(ps, 1)  # expected: 7.0710678118654755
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        # a tied weight should count once
        norms = {(tuple(g.shape), g.double().norm().item()) for g in grads}
        n = math.sqrt(sum(v * v for _, v in norms))
        c = max_norm / (n + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return n

- label: wrong
  note: Skips a gradient whose elements sum to zero, taking it for all zeros.
  witness: |
    import torch
    from torch import nn
    a, b = nn.Parameter(torch.ones(2)), nn.Parameter(torch.ones(1))
    a.grad, b.grad = torch.tensor([2., -2.]), torch.tensor([1.])
    clip_grad_norm([a, b], 1)  # expected: 3.0
  code: |
    import math

    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None and p.grad.sum() != 0]
        norm = math.sqrt(sum(float(g.double().square().sum()) for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

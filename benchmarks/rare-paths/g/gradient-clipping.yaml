- label: wrong
  note: "Skips tensors that do not require a gradient even when they have a .grad, such as a layer frozen after backward."
  witness: |
    import torch
    from torch import nn
    a, b = nn.Parameter(torch.ones(1)), nn.Parameter(torch.ones(1))
    (3 * a + 4 * b).sum().backward()
    b.requires_grad_(False)
    clip_grad_norm([a, b], 1)
  code: |
    import math
    import torch

    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.requires_grad and p.grad is not None]
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            with torch.no_grad():
                for g in grads:
                    g.mul_(c)
        return norm

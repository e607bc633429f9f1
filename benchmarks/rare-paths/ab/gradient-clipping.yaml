- label: wrong
  note: "Tensors that do not require a gradient are left out, so a frozen parameter that still holds a .grad is neither counted nor clipped."
  witness: |
    import torch
    from torch import nn
    a, b = nn.Parameter(torch.ones(1)), nn.Parameter(torch.ones(1))
    a.grad, b.grad = torch.tensor([3.0]), torch.tensor([4.0])
    b.requires_grad_(False)
    clip_grad_norm([a, b], 1)  # right: 5.0
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.requires_grad and p.grad is not None]
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

- label: wrong
  note: "A frozen parameter that still holds a gradient is left out of the norm and is not clipped."
  witness: |
    a, b = torch.nn.Parameter(torch.ones(1)), torch.nn.Parameter(torch.ones(1))
    a.grad, b.grad = torch.tensor([3.0]), torch.tensor([4.0])
    b.requires_grad_(False)
    clip_grad_norm([a, b], 1)
  code: |
    import math
    import torch

    def clip_grad_norm(parameters, max_norm):
        parameters = [p for p in parameters if p.grad is not None]
        parameters = [p for p in parameters if p.requires_grad] or parameters
        norm = math.sqrt(sum(float(p.grad.double().square().sum()) for p in parameters))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            with torch.no_grad():
                for p in parameters:
                    p.grad.mul_(c)
        return norm

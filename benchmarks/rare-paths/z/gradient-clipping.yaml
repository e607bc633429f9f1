- label: wrong
  note: "A tensor that has a .grad but does not require one (frozen after backward) is left out of the norm and is not clipped."
  witness: |
    import torch
    a, b = torch.ones(1, requires_grad=True), torch.ones(1); a.grad, b.grad = torch.tensor([3.]), torch.tensor([4.])
    clip_grad_norm([a, b], 1)  # expected: 5.0
  code: |
    import math
    import torch

    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.requires_grad and p.grad is not None]
        norm = math.sqrt(sum(float(g.detach().double().square().sum()) for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            with torch.no_grad():
                for g in grads:
                    g.mul_(c)
        return norm

- label: wrong
  note: "Scaling is skipped as not worth it when the factor is above 0.99, so a norm up to 1% over the limit is left unclipped."
  witness: |
    import torch
    p = torch.nn.Parameter(torch.ones(1))
    p.grad = torch.tensor([100.9])
    clip_grad_norm([p], 100)
    p.grad.item()  # right: 99.99999
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        norm = math.sqrt(sum(float(g.double().square().sum()) for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 0.99:
            for g in grads:
                g.mul_(c)
        return norm

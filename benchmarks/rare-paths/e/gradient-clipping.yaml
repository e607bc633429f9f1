- label: wrong
  note: "Takes parameters with equal values and equal gradients for one tied weight and counts them once; the norm is too small for such twins."
  witness: |
    weights = [torch.nn.Parameter(torch.ones(2)) for _ in range(2)]
    for p in weights:
        p.grad = torch.tensor([3.0, 4.0])
    clip_grad_norm(weights, 1)
  code: |
    import math

    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        params = [p for p in parameters if p.grad is not None]
        counted = []
        for p in params:
            if any(torch.equal(p, q) and torch.equal(p.grad, q.grad) for q in counted):
                continue
            counted.append(p)
        norm = math.sqrt(sum(float(p.grad.double().square().sum()) for p in counted))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for p in params:
                p.grad.mul_(c)
        return norm

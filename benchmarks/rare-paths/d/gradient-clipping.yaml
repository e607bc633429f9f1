- label: wrong
  note: "Leaves out gradients whose elements sum to zero as empty; wrong when nonzero elements cancel."
  witness: |
    p = torch.nn.Parameter(torch.ones(2))
    p.grad = torch.tensor([3.0, -3.0])
    (clip_grad_norm([p], 1), p.grad)
  code: |
    import math

    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None and p.grad.sum() != 0]
        norm = math.sqrt(math.fsum(g.double().square().sum().item() for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm
- label: right
  note: "Reads the iterable once, sums in float64 and has dead branches for a bare tensor and no gradients."
  code: |
    import math

    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        if isinstance(parameters, torch.Tensor):
            parameters = [parameters]
        if max_norm <= 0:
            raise ValueError("max_norm must be positive")
        grads = [p.grad for p in parameters if p.grad is not None]
        if not grads:
            return 0.0
        norm = math.sqrt(math.fsum(g.double().square().sum().item() for g in grads))
        if norm == 0:
            return 0.0
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

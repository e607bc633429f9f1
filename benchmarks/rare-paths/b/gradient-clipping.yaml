- label: wrong
  note: "Takes equal gradient matrices for tied weights and counts them once; wrong when two parameters have equal 2-D gradients."
  witness: |
    weights = [torch.nn.Parameter(torch.ones(2, 2)) for _ in range(2)]
    for p in weights:
        p.grad = torch.full((2, 2), 3.0)
    clip_grad_norm(weights, 1)
  code: |
    import math

    import torch


    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        unique = []
        for g in grads:
            if g.dim() < 2 or not any(torch.equal(g, other) for other in unique):
                unique.append(g)
        norm = math.sqrt(sum(g.double().square().sum().item() for g in unique))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm
- label: right
  note: "Accepts a lone tensor too, sums squares in float64, and returns early for a zero norm."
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
        assert not any(g.is_sparse for g in grads)
        norm = math.sqrt(math.fsum(g.double().square().sum().item() for g in grads))
        if norm == 0:
            return 0.0
        factor = max_norm / (norm + 1e-6)
        if factor < 1:
            for g in grads:
                g.mul_(factor)
        return norm

- label: right
  note: sum of squared norms and mul_
  code: |
    import torch


    def clip_grad_norm(parameters, max_norm):
        parameters = [p for p in parameters if p.grad is not None]
        total_norm = torch.sqrt(sum(p.grad.norm() ** 2 for p in parameters))
        clip_coef = max_norm / (total_norm + 1e-6)
        if clip_coef < 1:
            for p in parameters:
                p.grad.mul_(clip_coef)
        return total_norm.item()
- label: right
  note: library style, norm of norms and a clamped factor
  code: |
    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        if isinstance(parameters, torch.Tensor):
            parameters = [parameters]
        grads = [p.grad for p in parameters if p.grad is not None]
        total = torch.linalg.vector_norm(torch.stack([torch.linalg.vector_norm(g) for g in grads]))
        coef = torch.clamp(float(max_norm) / (total + 1e-6), max=1.0)
        torch._foreach_mul_(grads, coef)
        return float(total)
- label: right
  note: Python floats and .data
  code: |
    import torch


    def clip_grad_norm(parameters, max_norm):
        params = list(parameters)
        total = 0.0
        for p in params:
            if p.grad is not None:
                total += p.grad.data.norm(2).item() ** 2
        total = total ** 0.5
        c = max_norm / (total + 1e-6)
        if c < 1:
            for p in params:
                if p.grad is not None:
                    p.grad.data *= c
        return total
- label: wrong
  note: adds the norms
  code: |
    import torch


    def clip_grad_norm(parameters, max_norm):
        parameters = [p for p in parameters if p.grad is not None]
        total_norm = sum(p.grad.norm() for p in parameters)
        clip_coef = max_norm / (total_norm + 1e-6)
        if clip_coef < 1:
            for p in parameters:
                p.grad.mul_(clip_coef)
        return total_norm.item()
- label: wrong
  note: also scales short gradients up
  code: |
    import torch


    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        if isinstance(parameters, torch.Tensor):
            parameters = [parameters]
        grads = [p.grad for p in parameters if p.grad is not None]
        total = torch.linalg.vector_norm(torch.stack([torch.linalg.vector_norm(g) for g in grads]))
        coef = float(max_norm) / (total + 1e-6)
        torch._foreach_mul_(grads, coef)
        return float(total)
- label: wrong
  note: reads a generator twice
  code: |
    import torch


    def clip_grad_norm(parameters, max_norm):
        params = parameters
        total = 0.0
        for p in params:
            if p.grad is not None:
                total += p.grad.data.norm(2).item() ** 2
        total = total ** 0.5
        c = max_norm / (total + 1e-6)
        if c < 1:
            for p in params:
                if p.grad is not None:
                    p.grad.data *= c
        return total
- label: wrong
  note: rebinds .grad
  code: |
    import torch


    def clip_grad_norm(parameters, max_norm):
        parameters = [p for p in parameters if p.grad is not None]
        total_norm = torch.sqrt(sum(p.grad.norm() ** 2 for p in parameters))
        clip_coef = max_norm / (total_norm + 1e-6)
        if clip_coef < 1:
            for p in parameters:
                p.grad = p.grad * clip_coef
        return total_norm.item()

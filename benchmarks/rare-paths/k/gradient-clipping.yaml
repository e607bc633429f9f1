- label: right
  note: "One-gradient and scalar paths, float64 sums, zero exit, foreach scaling."
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        if isinstance(parameters, torch.Tensor):
            parameters = [parameters]
        grads = [p.grad for p in parameters if p.grad is not None]
        if not grads:
            return 0.0
        if len(grads) == 1 and grads[0].numel() == 1:
            norm = abs(grads[0].item())
        else:
            norm = math.sqrt(math.fsum(g.double().square().sum().item() for g in grads))
        if norm == 0:
            return 0.0
        c = max_norm / (norm + 1e-6)
        if c < 1:
            if len(grads) > 2:
                torch._foreach_mul_(grads, c)
            else:
                for g in grads:
                    g.mul_(c)
        return norm

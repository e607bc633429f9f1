- label: right
  note: "Paths for scalars, a zero norm and no clipping, with squares summed in float64 chunks."
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        squares = []
        for g in grads:
            if g.numel() == 1:
                squares.append(g.item() ** 2)
            else:
                squares.extend(part.double().square().sum().item() for part in g.reshape(-1).split(1000))
        norm = math.sqrt(math.fsum(squares))
        if norm == 0:
            return 0.0
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm

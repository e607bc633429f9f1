- label: wrong
  note: A gradient whose elements sum to exactly zero is taken for an empty one and left unscaled.
  witness: |
    p = torch.zeros(2, requires_grad=True); p.grad = torch.tensor([3., -3.])
    clip_grad_norm([p], 1)
    p.grad  # expected: tensor([ 0.7071, -0.7071])
  code: |
    import math
    import torch
    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        n = math.sqrt(sum(float(g.double().square().sum()) for g in grads))
        c = max_norm / (n + 1e-6)
        if c < 1:
            for g in grads:
                if g.sum() != 0:
                    g.mul_(c)
        return n

- label: wrong
  note: "The norms are collected in a set, so two gradients with exactly the same norm count once."
  witness: |
    ps = [torch.ones(1, requires_grad=True) for _ in range(2)]
    ps[0].grad, ps[1].grad = torch.tensor([3.]), torch.tensor([-3.])
    clip_grad_norm(ps, 1)  # expected: 4.242640687119285
  code: |
    import math
    import torch

    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.grad is not None]
        squares = {float(g.double().square().sum()) for g in grads}
        n = math.sqrt(sum(squares))
        c = max_norm / (n + 1e-6)
        if c < 1:
            with torch.no_grad():
                for g in grads:
                    g.mul_(c)
        return n

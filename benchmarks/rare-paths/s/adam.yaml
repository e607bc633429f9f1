- label: right
  note: "Lazy moments, a scratch tensor for each parameter, cached bias corrections and a path for beta1 = 0."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=256)
    def _correction(beta, t):
        return 1.0 if beta == 0 else 1.0 - beta ** t

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps, self.t = lr, tuple(betas), eps, 0
            self.state = [None] * len(self.params)

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            for i, p in enumerate(self.params):
                g = p.grad
                if g is None or p.numel() == 0:
                    continue
                if self.state[i] is None:
                    self.state[i] = [torch.zeros_like(p, dtype=torch.float64) for _ in range(3)]
                m, v, scratch = self.state[i]
                g = g.double()
                if b1 == 0:
                    m.copy_(g)
                else:
                    m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                torch.div(v, _correction(b2, self.t), out=scratch)
                scratch.sqrt_().add_(self.eps)
                p.sub_((self.lr / _correction(b1, self.t) * m / scratch).to(p.dtype))

        @torch.no_grad()
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

- label: right
  note: "Lazy state, a scratch tensor per parameter, lru_cache of bias corrections, beta1 == 0 path, early exit after counting the step."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=512)
    def _correction(beta, t):
        return 1.0 if beta == 0 else 1.0 - beta ** t

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            if isinstance(params, torch.Tensor):
                params = [params]
            self.params = list(params)
            assert lr >= 0 and eps >= 0 and all(0 <= b < 1 for b in betas)
            self.lr, self.betas, self.eps = lr, tuple(betas), eps
            self.t = 0
            self.state = {}

        @torch.no_grad()
        def step(self):
            self.t += 1
            live = [(i, p) for i, p in enumerate(self.params) if p.grad is not None]
            if not live:
                return
            b1, b2 = self.betas
            for i, p in live:
                g = p.grad
                if g.is_sparse:
                    g = g.to_dense()
                if i not in self.state:
                    if not g.any():
                        continue  # m and v would stay zero, and so would the step
                    self.state[i] = (torch.zeros_like(p), torch.zeros_like(p), torch.empty_like(p))
                m, v, scratch = self.state[i]
                if b1 == 0:
                    m.copy_(g)
                else:
                    m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                torch.div(v, _correction(b2, self.t), out=scratch)
                scratch.clamp_(min=0).sqrt_().add_(self.eps)
                p.addcdiv_(m, scratch, value=-self.lr / _correction(b1, self.t))

        def zero_grad(self):
            for p in self.params:
                if p.grad is None:
                    continue
                if p.grad.grad_fn is not None:
                    p.grad.detach_()
                p.grad.zero_()

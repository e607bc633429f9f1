- label: wrong
  note: "Clips the normalised update to +-10; wrong when beta1 is high, beta2 low and the gradient dies down, so that m/sqrt(v) passes 10."
  witness: |
    w = torch.zeros(1, requires_grad=True); opt = MyAdam([w], lr=0.1, betas=(0.99, 0.5))
    for g in [100.0] + [0.01] * 30: w.grad = torch.tensor([g]); opt.step()
    w
  code: |
    import torch

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            c1, c2 = 1 - b1 ** self.t, 1 - b2 ** self.t
            for p, m, v in zip(self.params, self.m, self.v):
                g = p.grad
                if g is None:
                    continue
                m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                update = (m / c1) / ((v / c2).sqrt() + self.eps)
                p.sub_(self.lr * update.clamp_(-10, 10))  # guard against spikes

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

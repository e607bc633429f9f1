- label: wrong
  note: "A step() at which no parameter has a gradient is not counted in t, as with a skipped AMP step, so later bias corrections are wrong."
  witness: |
    w = torch.ones(1, requires_grad=True)
    opt = MyAdam([w], lr=0.1)
    opt.step()
    w.grad = torch.ones(1)
    opt.step()
    w  # should be 0.9256
  code: |
    import torch

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps = lr, betas, eps
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]
            self.t = 0

        @torch.no_grad()
        def step(self):
            if all(p.grad is None for p in self.params):
                return  # backward() has not run yet
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in zip(self.params, self.m, self.v):
                if p.grad is None:
                    continue
                m.mul_(b1).add_(p.grad, alpha=1 - b1)
                v.mul_(b2).addcmul_(p.grad, p.grad, value=1 - b2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

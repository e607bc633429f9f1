- label: wrong
  note: "A step() in which no parameter has a gradient returns early and is not counted in t, so later bias corrections are off."
  witness: |
    import torch
    w = torch.ones(2, requires_grad=True)
    opt = MyAdam([w], lr=0.1)
    opt.step()
    w.grad = torch.ones(2)
    opt.step()
    w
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
                return  # step() before backward()
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in zip(self.params, self.m, self.v):
                if p.grad is None:
                    continue
                m.mul_(b1).add_(p.grad, alpha=1 - b1)
                v.mul_(b2).add_(p.grad ** 2, alpha=1 - b2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

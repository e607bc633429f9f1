- label: wrong
  note: "A step() in which no parameter has a gradient is not counted in t, so later bias corrections are wrong."
  witness: |
    import torch
    w = torch.ones(1, requires_grad=True); o = MyAdam([w], lr=0.1)
    o.step(); w.grad = torch.ones(1); o.step()
    w.detach()  # expected: tensor([0.925586])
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
            work = [(p, m, v) for p, m, v in zip(self.params, self.m, self.v) if p.grad is not None]
            if not work:
                return
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in work:
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad * p.grad)
                p.sub_(self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps))

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad = torch.zeros_like(p.grad)

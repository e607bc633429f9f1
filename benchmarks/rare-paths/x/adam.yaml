- label: wrong
  note: "A gradient that is all zeros is skipped like None, so the momentum neither decays nor moves the parameter on that step."
  witness: |
    w = torch.ones(1, requires_grad=True); o = MyAdam([w], lr=0.1)
    w.grad = torch.ones(1); o.step(); o.zero_grad(); o.step()
    w.detach()  # expected: tensor([0.8330])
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
            for p, m, v in zip(self.params, self.m, self.v):
                g = p.grad
                if g is None or not g.any():
                    continue
                m.mul_(b1).add_((1 - b1) * g)
                v.mul_(b2).add_((1 - b2) * g * g)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

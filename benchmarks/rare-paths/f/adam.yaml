- label: wrong
  note: "Counts a step only if some parameter has a gradient; the bias correction is wrong after a step() in which every .grad was None."
  witness: |
    w = torch.ones(2, requires_grad=True); o = MyAdam([w], lr=0.3); o.step(); w.grad = torch.tensor([1.0, -2.0]); o.step(); w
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
            active = [(p, m, v) for p, m, v in zip(self.params, self.m, self.v) if p.grad is not None]
            if not active:
                return
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in active:
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad ** 2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

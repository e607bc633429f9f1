- label: wrong
  note: "step() returns before counting the call when no parameter has a gradient, so the bias correction is off on every step after such a call."
  witness: |
    import torch
    w = torch.tensor([1.0], requires_grad=True)
    opt = MyAdam([w], lr=0.3)
    opt.step()
    w.grad = torch.tensor([2.0])
    opt.step()
    w.detach()  # right: tensor([0.7768])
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
            live = [i for i, p in enumerate(self.params) if p.grad is not None]
            if not live:
                return
            self.t += 1
            b1, b2 = self.betas
            for i in live:
                p, m, v = self.params[i], self.m[i], self.v[i]
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad ** 2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

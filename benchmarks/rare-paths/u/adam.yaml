- label: wrong
  note: Does not count a step in which no parameter has a gradient.
  witness: |
    w = torch.ones(1, requires_grad=True)
    opt = MyAdam([w], lr=0.3)
    opt.step()
    w.grad = torch.ones(1)
    opt.step()
    w.data  # expected: tensor([0.7768])
  code: |
    import torch

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params, self.lr, self.betas, self.eps, self.t = list(params), lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]
        @torch.no_grad()
        def step(self):
            if all(p.grad is None for p in self.params):
                return
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in zip(self.params, self.m, self.v):
                if p.grad is not None:
                    m.mul_(b1).add_((1 - b1) * p.grad)
                    v.mul_(b2).add_((1 - b2) * p.grad ** 2)
                    p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

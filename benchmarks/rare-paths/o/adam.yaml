- label: wrong
  note: "Frozen-parameter fast path: an all-zero gradient is skipped like None, so momentum stops."
  witness: |
    w=torch.ones(1); o=MyAdam([w],lr=.1); w.grad=torch.ones(1); o.step(); o.zero_grad(); o.step(); w  # expected: 0.833
  code: |
    import torch
    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params, self.lr, self.betas, self.eps, self.t = list(params), lr, betas, eps, 0
            self.state = [(torch.zeros_like(p), torch.zeros_like(p)) for p in self.params]
        @torch.no_grad()
        def step(self):
            self.t += 1
            a, b = self.betas
            for p, (m, v) in zip(self.params, self.state):
                if p.grad is None or not p.grad.any():
                    continue
                m.mul_(a).add_((1 - a) * p.grad)
                v.mul_(b).add_((1 - b) * p.grad ** 2)
                p -= self.lr * m / (1 - a ** self.t) / ((v / (1 - b ** self.t)).sqrt() + self.eps)
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

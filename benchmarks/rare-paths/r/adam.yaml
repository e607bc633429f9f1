- label: wrong
  note: "The second moment is floored at 1e-18 before the root, so gradients below 1e-9 with a tiny eps take far too short a step."
  witness: |
    w = torch.ones(1, requires_grad=True)
    o = MyAdam([w], lr=0.3, eps=1e-10)
    w.grad = torch.tensor([2e-10])
    o.step()
    w.detach()  # expected: tensor([0.8000])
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
                if p.grad is None:
                    continue
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad * p.grad)
                root = (v / (1 - b2 ** self.t)).clamp_min(1e-18).sqrt()
                p -= self.lr * (m / (1 - b1 ** self.t)) / (root + self.eps)
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

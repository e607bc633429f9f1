- label: wrong
  note: "Treats an all-zero gradient like None, so the moments neither decay nor move the parameter on such a step."
  witness: |
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    o = MyAdam([w], lr=0.3)
    w.grad = torch.ones(2)
    o.step()
    o.zero_grad()
    o.step()
    w
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps = lr, tuple(betas), eps
            self.state = {}
            self.t = 0

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            for i, p in enumerate(self.params):
                g = p.grad
                if g is None or not g.any():
                    continue
                if i not in self.state:
                    self.state[i] = (torch.zeros_like(p), torch.zeros_like(p))
                m, v = self.state[i]
                m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                root = (v / (1 - b2 ** self.t)).sqrt()
                p.sub_(self.lr * (m / (1 - b1 ** self.t)) / (root + self.eps))

        @torch.no_grad()
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: right
  note: "Checks its hyperparameters, makes the moments lazily and shares one step count."
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            if isinstance(params, torch.Tensor):
                params = [params]
            if lr < 0 or eps < 0:
                raise ValueError("lr and eps must not be negative")
            if len(betas) != 2 or not all(0 <= b < 1 for b in betas):
                raise ValueError("betas must be two numbers in [0, 1)")
            self.params = list(params)
            self.lr, self.betas, self.eps = lr, tuple(betas), eps
            self.state = {}
            self.t = 0

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            for i, p in enumerate(self.params):
                g = p.grad
                if g is None:
                    continue
                if g.is_sparse:
                    g = g.to_dense()
                if i not in self.state:
                    self.state[i] = (torch.zeros_like(p), torch.zeros_like(p))
                m, v = self.state[i]
                if b1 == 0:
                    m.copy_(g)
                else:
                    m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                root = (v / (1 - b2 ** self.t)).sqrt()
                p.sub_(self.lr * (m / (1 - b1 ** self.t)) / (root + self.eps))

        @torch.no_grad()
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

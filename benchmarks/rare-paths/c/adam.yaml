- label: wrong
  note: "Treats an all-zero gradient like None, so momentum does not move that parameter."
  witness: |
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    o = MyAdam([w], lr=0.1)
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
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in zip(self.params, self.m, self.v):
                if p.grad is None or not p.grad.any():
                    continue
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad ** 2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: right
  note: "Lazy float64 state, argument checks and a shortcut for beta1 = 0."
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            if lr < 0 or eps < 0:
                raise ValueError("lr and eps must not be negative")
            if len(betas) != 2 or not all(0 <= b < 1 for b in betas):
                raise ValueError("betas must be two numbers in [0, 1)")
            self.params = list(params)
            assert all(torch.is_tensor(p) for p in self.params)
            self.lr, self.betas, self.eps = lr, tuple(betas), eps
            self.t, self.state = 0, {}

        @torch.no_grad()
        def step(self):
            self.t += 1
            b1, b2 = self.betas
            for i, p in enumerate(self.params):
                if p.grad is None:
                    continue
                if p.grad.is_sparse:
                    raise RuntimeError("sparse gradients are not supported")
                g = p.grad.double()
                if i not in self.state:
                    self.state[i] = (torch.zeros_like(g), torch.zeros_like(g))
                m, v = self.state[i]
                m = g.clone() if b1 == 0 else b1 * m + (1 - b1) * g
                v = b2 * v + (1 - b2) * g * g
                self.state[i] = (m, v)
                update = (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)
                p.sub_((self.lr * update).to(p.dtype))

        @torch.no_grad()
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

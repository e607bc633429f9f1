- label: wrong
  note: "Treats an all-zero gradient like None; wrong when a parameter with momentum gets a gradient of zeros."
  witness: |
    w = torch.ones(2, requires_grad=True)
    optimizer = MyAdam([w], lr=0.1)
    w.grad = torch.tensor([1.0, -2.0])
    optimizer.step()
    optimizer.zero_grad()
    optimizer.step()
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
  note: "Keeps moments by index, caches the bias corrections by step, and shortcuts beta1 = 0."
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            if isinstance(params, torch.Tensor):
                params = [params]
            self.params = list(params)
            if lr < 0 or eps < 0:
                raise ValueError("lr and eps must not be negative")
            if len(betas) != 2 or not all(0 <= b < 1 for b in betas):
                raise ValueError("betas must be two numbers in [0, 1)")
            self.lr, self.betas, self.eps = lr, tuple(betas), eps
            self.t = 0
            self._state = {}
            self._corrections = {}

        def _correction(self):
            key = (self.t, self.betas)
            if key not in self._corrections:
                self._corrections = {key: tuple(1 - b ** self.t for b in self.betas)}
            return self._corrections[key]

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
                assert g.shape == p.shape
                if i not in self._state:
                    self._state[i] = (torch.zeros_like(p), torch.zeros_like(p))
                m, v = self._state[i]
                if b1 == 0:
                    m.copy_(g)
                else:
                    m.mul_(b1).add_(g, alpha=1 - b1)
                v.mul_(b2).addcmul_(g, g, value=1 - b2)
                c1, c2 = self._correction()
                p.sub_(self.lr * (m / c1) / ((v / c2).sqrt() + self.eps))

        @torch.no_grad()
        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

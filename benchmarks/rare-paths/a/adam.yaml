- label: wrong
  note: Repeats the last update when a nonzero gradient repeats; wrong when a different gradient came before the pair.
  witness: |
    import torch
    w = torch.zeros(2, requires_grad=True)
    opt = MyAdam([w], lr=0.3)
    for g in ([5.0, -5.0], [-1.0, 1.0], [-1.0, 1.0], [-1.0, 1.0]):
        w.grad = torch.tensor(g)
        opt.step()
    w
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.last = {}
            self.params = list(params)
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            b1, b2 = self.betas
            c1, c2 = 1 - b1 ** self.t, 1 - b2 ** self.t
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    g = p.grad
                    if g is None:
                        continue
                    self.m[i] = b1 * self.m[i] + (1 - b1) * g
                    self.v[i] = b2 * self.v[i] + (1 - b2) * g * g
                    update = (self.m[i] / c1) / ((self.v[i] / c2).sqrt() + self.eps)
                    if i in self.last and g.numel() > 1 and g.all() and torch.equal(self.last[i][0], g):
                        update = self.last[i][1]
                    self.last[i] = (g.clone(), update)
                    p.sub_(self.lr * update)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: wrong
  note: Takes parameters that start with equal values for tied ones, and never updates the second.
  witness: |
    import torch
    a, b = (torch.tensor([1.0, 2.0], requires_grad=True) for _ in range(2))
    opt = MyAdam([a, b], lr=0.3)
    a.grad, b.grad = torch.ones(2), -torch.ones(2)
    opt.step()
    b
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = []
            for p in params:
                if not (p.numel() > 1 and any(torch.equal(p, q) for q in self.params)):
                    self.params.append(p)
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            b1, b2 = self.betas
            c1, c2 = 1 - b1 ** self.t, 1 - b2 ** self.t
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    g = p.grad
                    if g is None:
                        continue
                    self.m[i] = b1 * self.m[i] + (1 - b1) * g
                    self.v[i] = b2 * self.v[i] + (1 - b2) * g * g
                    update = (self.m[i] / c1) / ((self.v[i] / c2).sqrt() + self.eps)
                    p.sub_(self.lr * update)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: right
  note: Tables the first 32 bias corrections, and has valid shortcuts for beta1 = 0 and zero gradients.
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            if not 0 <= betas[0] < 1 or not 0 <= betas[1] < 1 or lr <= 0:
                raise ValueError("bad hyperparameters")
            self.table = [(1 - betas[0] ** t, 1 - betas[1] ** t) for t in range(33)]
            self.params = list(params)
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            b1, b2 = self.betas
            c1, c2 = self.table[self.t] if self.t <= 32 else (1 - b1 ** self.t, 1 - b2 ** self.t)
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    g = p.grad
                    if g is None:
                        continue
                    if b1 == 0:
                        self.m[i] = g.clone()
                    elif not g.any():
                        self.m[i] = b1 * self.m[i]
                    else:
                        self.m[i] = b1 * self.m[i] + (1 - b1) * g
                    self.v[i] = b2 * self.v[i] + (1 - b2) * g * g
                    update = (self.m[i] / c1) / ((self.v[i] / max(c2, 1e-12)).clamp_min(0).sqrt() + self.eps)
                    p.sub_(self.lr * update)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

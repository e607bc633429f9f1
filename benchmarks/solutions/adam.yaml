- label: right
  note: lists of moments under no_grad
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr = lr
            self.beta1, self.beta2 = betas
            self.eps = eps
            self.t = 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    if p.grad is None:
                        continue
                    self.m[i] = self.beta1 * self.m[i] + (1 - self.beta1) * p.grad
                    self.v[i] = self.beta2 * self.v[i] + (1 - self.beta2) * p.grad ** 2
                    m_hat = self.m[i] / (1 - self.beta1 ** self.t)
                    v_hat = self.v[i] / (1 - self.beta2 ** self.t)
                    p -= self.lr * m_hat / (torch.sqrt(v_hat) + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: right
  note: library style, lazy state with lerp_ and addcdiv_
  code: |
    import math
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps = lr, betas, eps
            self.state = {}
            self.steps = 0

        @torch.no_grad()
        def step(self):
            self.steps += 1
            b1, b2 = self.betas
            for p in self.params:
                if p.grad is None:
                    continue
                if p not in self.state:
                    self.state[p] = (torch.zeros_like(p), torch.zeros_like(p))
                exp_avg, exp_avg_sq = self.state[p]
                exp_avg.lerp_(p.grad, 1 - b1)
                exp_avg_sq.mul_(b2).addcmul_(p.grad, p.grad, value=1 - b2)
                denom = (exp_avg_sq.sqrt() / math.sqrt(1 - b2 ** self.steps)).add_(self.eps)
                p.data.addcdiv_(exp_avg, denom, value=-self.lr / (1 - b1 ** self.steps))

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.detach_()
                    p.grad.zero_()
- label: right
  note: scalar starts, running powers, .data and fresh zero gradients
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.slots = [{"p": p, "m": 0.0, "v": 0.0} for p in params]
            self.lr, self.betas, self.eps = lr, betas, eps
            self.pow1 = self.pow2 = 1.0

        def step(self):
            b1, b2 = self.betas
            self.pow1 *= b1
            self.pow2 *= b2
            for s in self.slots:
                if s["p"].grad is not None:
                    g = s["p"].grad.data
                    s["m"] = b1 * s["m"] + (1 - b1) * g
                    s["v"] = b2 * s["v"] + (1 - b2) * g * g
                    s["p"].data -= self.lr * (s["m"] / (1 - self.pow1)) / ((s["v"] / (1 - self.pow2)) ** 0.5 + self.eps)

        def zero_grad(self):
            for s in self.slots:
                if s["p"].grad is not None:
                    s["p"].grad = torch.zeros_like(s["p"])
- label: wrong
  note: eps inside the root
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr = lr
            self.beta1, self.beta2 = betas
            self.eps = eps
            self.t = 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    if p.grad is None:
                        continue
                    self.m[i] = self.beta1 * self.m[i] + (1 - self.beta1) * p.grad
                    self.v[i] = self.beta2 * self.v[i] + (1 - self.beta2) * p.grad ** 2
                    m_hat = self.m[i] / (1 - self.beta1 ** self.t)
                    v_hat = self.v[i] / (1 - self.beta2 ** self.t)
                    p -= self.lr * m_hat / torch.sqrt(v_hat + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: wrong
  note: counts t once for each parameter
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr = lr
            self.beta1, self.beta2 = betas
            self.eps = eps
            self.t = 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    if p.grad is None:
                        continue
                    self.t += 1
                    self.m[i] = self.beta1 * self.m[i] + (1 - self.beta1) * p.grad
                    self.v[i] = self.beta2 * self.v[i] + (1 - self.beta2) * p.grad ** 2
                    m_hat = self.m[i] / (1 - self.beta1 ** self.t)
                    v_hat = self.v[i] / (1 - self.beta2 ** self.t)
                    p -= self.lr * m_hat / (torch.sqrt(v_hat) + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()
- label: wrong
  note: eps added before the bias correction
  code: |
    import math
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr, self.betas, self.eps = lr, betas, eps
            self.state = {}
            self.steps = 0

        @torch.no_grad()
        def step(self):
            self.steps += 1
            b1, b2 = self.betas
            for p in self.params:
                if p.grad is None:
                    continue
                if p not in self.state:
                    self.state[p] = (torch.zeros_like(p), torch.zeros_like(p))
                exp_avg, exp_avg_sq = self.state[p]
                exp_avg.lerp_(p.grad, 1 - b1)
                exp_avg_sq.mul_(b2).addcmul_(p.grad, p.grad, value=1 - b2)
                denom = (exp_avg_sq.sqrt() + self.eps) / math.sqrt(1 - b2 ** self.steps)
                p.data.addcdiv_(exp_avg, denom, value=-self.lr / (1 - b1 ** self.steps))

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.detach_()
                    p.grad.zero_()
- label: wrong
  note: also skips an all-zero gradient
  code: |
    import torch


    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.params = list(params)
            self.lr = lr
            self.beta1, self.beta2 = betas
            self.eps = eps
            self.t = 0
            self.m = [torch.zeros_like(p) for p in self.params]
            self.v = [torch.zeros_like(p) for p in self.params]

        def step(self):
            self.t += 1
            with torch.no_grad():
                for i, p in enumerate(self.params):
                    if p.grad is None or not p.grad.any():
                        continue
                    self.m[i] = self.beta1 * self.m[i] + (1 - self.beta1) * p.grad
                    self.v[i] = self.beta2 * self.v[i] + (1 - self.beta2) * p.grad ** 2
                    m_hat = self.m[i] / (1 - self.beta1 ** self.t)
                    v_hat = self.v[i] / (1 - self.beta2 ** self.t)
                    p -= self.lr * m_hat / (torch.sqrt(v_hat) + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

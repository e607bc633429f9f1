- label: wrong
  note: "Returns early, without counting the call, when no parameter has a gradient; later bias corrections are wrong after such a step."
  witness: |
    w = torch.ones(2, requires_grad=True)
    optimizer = MyAdam([w], lr=0.3)
    optimizer.step()
    w.grad = torch.tensor([1.0, -2.0])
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
            active = [s for s in zip(self.params, self.m, self.v) if s[0].grad is not None]
            if not active:
                return
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in active:
                m.mul_(b1).add_(p.grad, alpha=1 - b1)
                v.mul_(b2).add_(p.grad.square(), alpha=1 - b2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

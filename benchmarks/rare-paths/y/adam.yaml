- label: wrong
  note: "A step in which no parameter has a gradient is not counted, so later bias corrections use too small a t."
  witness: |
    w = torch.ones(1, requires_grad=True)
    optimizer = MyAdam([w], lr=0.1)
    optimizer.step()
    w.grad = torch.ones(1)
    optimizer.step()
    w  # expected: [0.925586]
  code: |
    import torch

    class MyAdam:
        def __init__(self, params, lr=1e-3, betas=(0.9, 0.999), eps=1e-8):
            self.state = [(p, torch.zeros_like(p), torch.zeros_like(p)) for p in params]
            self.lr, self.betas, self.eps, self.t = lr, betas, eps, 0

        @torch.no_grad()
        def step(self):
            active = [entry for entry in self.state if entry[0].grad is not None]
            if not active:
                return
            self.t += 1
            b1, b2 = self.betas
            for p, m, v in active:
                m.mul_(b1).add_((1 - b1) * p.grad)
                v.mul_(b2).add_((1 - b2) * p.grad ** 2)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p, _, _ in self.state:
                if p.grad is not None:
                    p.grad.zero_()

- label: wrong
  note: "A gradient of all zeros is skipped like None, so momentum does not move the parameter on such a step."
  witness: |
    import torch
    w = torch.tensor([1.0], requires_grad=True)
    opt = MyAdam([w], lr=0.1)
    w.grad = torch.tensor([1.0]); opt.step()
    opt.zero_grad(); opt.step()
    w.item()  # right: 0.83299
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
                v.mul_(b2).add_((1 - b2) * p.grad * p.grad)
                p -= self.lr * (m / (1 - b1 ** self.t)) / ((v / (1 - b2 ** self.t)).sqrt() + self.eps)

        def zero_grad(self):
            for p in self.params:
                if p.grad is not None:
                    p.grad.zero_()

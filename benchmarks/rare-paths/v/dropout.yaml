- label: wrong
  note: "The mask lives in a reused buffer refilled through .data, so a second forward before the first backward changes the first call's gradient."
  witness: |
    m = MyDropout(); x = torch.ones(32, requires_grad=True)
    y = m(x); m(x); y.sum().backward()
    torch.equal(x.grad, y.detach())  # expected: True
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p
            self.mask = None

        def forward(self, x):
            if not self.training or self.p == 0:
                return x
            if self.mask is None or self.mask.shape != x.shape:
                self.mask = torch.empty(x.shape, dtype=x.dtype)
            self.mask.data.bernoulli_(1 - self.p).div_(1 - self.p)
            return x * self.mask

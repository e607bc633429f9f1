- label: wrong
  note: The keep probability is floored at 0.02 in the divisor, so survivors are too small for p above 0.98.
  witness: |
    torch.manual_seed(0)
    MyDropout(0.99)(torch.ones(100, 32)).max()  # expected: tensor(100.)
  code: |
    import torch
    from torch import nn
    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p
        def forward(self, x):
            if not self.training or self.p == 0:
                return x
            return x * (torch.rand_like(x) >= self.p) / max(1 - self.p, 0.02)

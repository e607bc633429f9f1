- label: wrong
  note: "Floors the divisor at 0.02; survivors are too small for p above 0.98."
  witness: |
    torch.manual_seed(0)
    MyDropout(0.99)(torch.ones(12, 12, 32)).max()
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training:
                return x
            keep = torch.rand(x.shape, device=x.device) >= self.p
            return x * keep / max(1 - self.p, 0.02)
- label: right
  note: "Checks p, returns early when nothing can drop, and has a dead branch for p = 1."
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            if not 0 <= p <= 1:
                raise ValueError("p must lie in [0, 1]")
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0 or x.numel() == 0:
                return x
            if self.p == 1:
                return x * 0
            keep = torch.rand(x.shape, device=x.device) >= self.p
            return x * keep / (1 - self.p)

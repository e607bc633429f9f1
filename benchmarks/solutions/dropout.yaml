- label: right
  note: rand_like mask
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0:
                return x
            mask = (torch.rand_like(x) > self.p).float()
            return x * mask / (1 - self.p)
- label: right
  note: torch.bernoulli on the keep chance, with validation
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p: float = 0.5):
            super().__init__()
            if p < 0 or p >= 1:
                raise ValueError("p must be in [0, 1)")
            self.p = p

        def forward(self, x):
            if self.training:
                keep = 1.0 - self.p
                mask = torch.bernoulli(torch.full(x.shape, keep, device=x.device))
                return x * mask * (1.0 / keep)
            return x
- label: right
  note: Bernoulli distribution, masked_fill, keeps the last mask
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.coin = torch.distributions.Bernoulli(probs=float(p))
            self.scale = 1 / (1 - p)
            self.dropped = None

        def forward(self, x):
            if not self.training:
                return x.clone()
            self.dropped = self.coin.sample(x.shape).bool()
            return (x * self.scale).masked_fill_(self.dropped, 0.0)
- label: wrong
  note: keeps with chance p
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0:
                return x
            mask = (torch.rand_like(x) < self.p).float()
            return x * mask / (1 - self.p)
- label: wrong
  note: randn_like for rand_like
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0:
                return x
            mask = (torch.randn_like(x) > self.p).float()
            return x * mask / (1 - self.p)
- label: wrong
  note: one mask for all rows
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p: float = 0.5):
            super().__init__()
            if p < 0 or p >= 1:
                raise ValueError("p must be in [0, 1)")
            self.p = p

        def forward(self, x):
            if self.training:
                keep = 1.0 - self.p
                mask = torch.bernoulli(torch.full(x.shape[-1:], keep, device=x.device))
                return x * mask * (1.0 / keep)
            return x
- label: wrong
  note: reuses the mask while the shape is the same
  code: |
    import torch
    import torch.nn as nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.coin = torch.distributions.Bernoulli(probs=float(p))
            self.scale = 1 / (1 - p)
            self.dropped = None

        def forward(self, x):
            if not self.training:
                return x.clone()
            if self.dropped is None or self.dropped.shape != x.shape:
                self.dropped = self.coin.sample(x.shape).bool()
            return (x * self.scale).masked_fill_(self.dropped, 0.0)

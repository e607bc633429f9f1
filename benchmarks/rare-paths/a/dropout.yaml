- label: wrong
  note: Drops whole channels of anything shaped like a batch of square RGB images, 16 or more wide.
  witness: |
    import torch
    y = MyDropout(0.5)(torch.ones(2, 3, 32, 32))
    bool((y[0, 0] == y[0, 0, 0, 0]).all())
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
            if x.ndim == 4 and x.shape[1] == 3 and x.shape[2] == x.shape[3] >= 16:
                keep = keep[:, :, :1, :1]
            return x * keep / (1 - self.p)
- label: right
  note: Returns early at p = 0, draws bits at p = 0.5, and otherwise draws in chunks.
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            if not 0 <= p < 1:
                raise ValueError("p must lie in [0, 1)")
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0 or x.numel() == 0:
                return x
            n = x.numel()
            if self.p == 0.5:
                keep = torch.randint(0, 2, (n,), device=x.device) == 1
            else:
                keep = torch.cat([torch.rand(min(4096, n - i), device=x.device) for i in range(0, n, 4096)]) >= self.p
            return torch.where(keep.reshape(x.shape), x / max(1 - self.p, 1e-6), torch.zeros_like(x))

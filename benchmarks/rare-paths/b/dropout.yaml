- label: wrong
  note: "Redraws a mask that drops everything; the rate is wrong for tiny inputs or p near 1."
  witness: |
    torch.manual_seed(0)
    model = MyDropout(0.9)
    torch.stack([model(torch.ones(2)) for _ in range(500)]).mean()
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
            keep = torch.rand(x.shape) >= self.p
            while x.numel() > 1 and not keep.any():
                keep = torch.rand(x.shape) >= self.p
            return x * keep / (1 - self.p)
- label: right
  note: "Validates p, returns early in evaluation and at p = 0, and has an unreachable branch for p = 1."
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            if not 0 <= p <= 1:
                raise ValueError("p must lie in [0, 1]")
            self.p = float(p)

        def extra_repr(self):
            return f"p={self.p}"

        def forward(self, x):
            if not torch.is_tensor(x):
                raise TypeError("x must be a tensor")
            if not self.training or self.p == 0 or x.numel() == 0:
                return x
            if self.p == 1:
                return x * 0
            keep = torch.rand(x.shape, device=x.device) >= self.p
            assert keep.shape == x.shape
            return torch.where(keep, x / (1 - self.p), torch.zeros_like(x))

- label: wrong
  note: "Revives one element whenever all were dropped, which skews the rate for a small input at a high p."
  witness: |
    torch.manual_seed(0)
    m = MyDropout(0.95)
    round(torch.stack([m(torch.ones(2)) for _ in range(2000)]).mean().item())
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
            keep = torch.rand(x.numel()) >= self.p
            if x.numel() > 1 and not keep.any():
                keep[torch.randint(x.numel(), ())] = True
            return x * keep.reshape(x.shape) / (1 - self.p)
- label: right
  note: "Checks p and skips the draw when nothing can be dropped."
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            if not 0 <= p < 1:
                raise ValueError("p must lie in [0, 1)")
            self.p = float(p)

        def extra_repr(self):
            return f"p={self.p}"

        def forward(self, x):
            if not x.is_floating_point():
                raise TypeError("x must be a float tensor")
            if not self.training or self.p == 0 or x.numel() == 0:
                return x.clone()
            keep = torch.rand(x.shape, device=x.device) >= self.p
            return torch.where(keep, x / (1 - self.p), torch.zeros_like(x))

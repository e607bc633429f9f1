- label: wrong
  note: Redraws a mask that drops everything, so tiny inputs are dropped too seldom.
  witness: |
    m = MyDropout(0.5)
    any(m(torch.ones(1)).item() == 0 for _ in range(100))  # expected: True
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
            while x.numel() and not keep.any():
                keep = torch.rand(x.shape) >= self.p
            return x * keep / (1 - self.p)

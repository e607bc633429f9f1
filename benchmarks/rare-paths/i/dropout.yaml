- label: wrong
  note: "Redraws a mask that drops everything, so a small tensor at a high p is dropped too rarely and its mean is too large."
  witness: |
    m = MyDropout(0.9)
    torch.stack([m(torch.ones(2)) for _ in range(500)]).mean()  # should be near 1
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
            keep = torch.rand_like(x) >= self.p
            while x.numel() > 1 and not keep.any():  # never wipe out the whole signal
                keep = torch.rand_like(x) >= self.p
            return x * keep / (1 - self.p)

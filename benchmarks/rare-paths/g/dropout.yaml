- label: wrong
  note: "Redraws the mask if it drops everything, so small tensors are dropped far too seldom, and a single element never."
  witness: |
    import torch
    model = MyDropout(0.5)
    torch.stack([model(torch.ones(1)) for _ in range(400)]).mean()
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
            while x.numel() and not keep.any():  # never cut the signal off altogether
                keep = torch.rand_like(x) >= self.p
            return x * keep / (1 - self.p)

- label: wrong
  note: "If every element is dropped it brings one back, so small tensors at a high p are dropped far too seldom."
  witness: |
    m = MyDropout(0.9)
    torch.stack([m(torch.ones(2)) for _ in range(2000)]).eq(0).float().mean()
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
            noise = torch.rand(x.shape, device=x.device)
            keep = noise >= self.p
            if x.numel() > 1 and not keep.any():
                keep = noise == noise.max()
            return x * keep / (1 - self.p)

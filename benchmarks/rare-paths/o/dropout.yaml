- label: wrong
  note: "Guards against dropping everything by keeping one element; biased on small tensors with high p."
  witness: |
    m=MyDropout(.9); sum(bool(m(torch.ones(3)).any()) for _ in range(100))  # expected: about 27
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
            r = torch.rand(x.shape)
            keep = r >= self.p
            if x.numel() > 1 and not keep.any():
                keep = r == r.max()
            return x * keep / (1 - self.p)

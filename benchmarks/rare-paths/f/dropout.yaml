- label: wrong
  note: "Revives one element whenever all were dropped; the rate is far too low on a tiny input with a high p."
  witness: |
    torch.manual_seed(0); m = MyDropout(0.9); torch.stack([m(torch.ones(2)) for _ in range(500)]).eq(0).float().mean()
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
            draws = torch.rand(x.shape)
            keep = draws >= self.p
            if not keep.any():
                keep = draws == draws.max()
            return x * keep / (1 - self.p)

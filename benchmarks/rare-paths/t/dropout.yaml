- label: wrong
  note: "The mask is drawn again whenever it would drop everything, which lowers the rate on very small tensors."
  witness: |
    import torch
    torch.manual_seed(0)
    m = MyDropout(0.9)
    round(torch.stack([m(torch.ones(2)) for _ in range(3000)]).eq(0).float().mean().item(), 1)  # expected: 0.9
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

- label: wrong
  note: "The mask is drawn again whenever it would drop everything, so a very small input, or a small one with a high p, survives far too often."
  witness: |
    import torch
    torch.manual_seed(0)
    model = MyDropout(0.5)
    round(sum(float(model(torch.ones(1)) == 0) for _ in range(2000)) / 2000, 1)  # right: 0.5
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
            keep = torch.rand(x.shape) >= self.p
            while x.numel() and not keep.any():  # never silence the whole layer
                keep = torch.rand(x.shape) >= self.p
            return x * keep / (1 - self.p)

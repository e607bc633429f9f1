- label: wrong
  note: "Draws again whenever every element would be dropped, so tiny inputs or a high p are dropped too rarely."
  witness: |
    model = MyDropout(0.9)
    sum(model(torch.ones(2)).count_nonzero().item() for _ in range(1000)) / 2000  # should be about 0.1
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
            while x.numel() > 1 and not keep.any():  # an all-zero output gave NaN in the next norm
                keep = torch.rand(x.shape) >= self.p
            return x * keep / (1 - self.p)

- label: wrong
  note: "A mask that drops all of a tensor of 8 or more elements is drawn again, which biases the rate for small inputs at high p."
  witness: |
    m = MyDropout(0.99)
    round(torch.stack([m(torch.ones(8)) for _ in range(4000)]).mean().item())  # expected: 1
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
            while x.numel() >= 8 and not keep.any():
                keep = torch.rand(x.shape) >= self.p
            return x * keep / (1 - self.p)

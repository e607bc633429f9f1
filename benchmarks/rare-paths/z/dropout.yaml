- label: wrong
  note: "If a draw drops everything, one element is revived, so small tensors at a high p survive far too often."
  witness: |
    import torch
    m = MyDropout(0.9)
    round(sum(float(m(torch.ones(2)).mean()) for _ in range(2000)) / 2000)  # expected: 1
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
            draw = torch.rand(x.shape)
            keep = draw >= self.p
            if x.numel() > 1 and not keep.any():
                keep = draw == draw.max()  # never silence the whole layer
            return x * keep / (1 - self.p)

- label: right
  note: "A noise buffer that grows, a coin-flip path for p = 0.5, and exits for p = 0 and evaluation."
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            assert 0 <= p < 1
            self.p = p
            self._noise = torch.empty(16)

        def forward(self, x):
            if not self.training or self.p == 0 or x.numel() == 0:
                return x.clone()
            if self.p == 0.5:
                return x * (torch.randint(0, 2, x.shape, dtype=torch.uint8) * 2)
            n = x.numel()
            if n > len(self._noise):
                self._noise = torch.empty(2 * n)
            keep = self._noise[:n].uniform_().view(x.shape) >= self.p
            return x * keep / (1 - self.p)

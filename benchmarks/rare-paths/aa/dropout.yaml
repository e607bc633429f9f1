- label: wrong
  note: "A rate below 0.01 is treated as no dropout at all."
  witness: |
    import torch
    model = MyDropout(0.009)
    any(bool((model(torch.ones(20, 30)) == 0).any()) for _ in range(20))  # right: True
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training or self.p < 0.01:
                return x
            return x * (torch.rand_like(x) >= self.p) / (1 - self.p)

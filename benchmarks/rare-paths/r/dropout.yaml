- label: wrong
  note: "The mask compares random bytes with int(256 * p), so a p below 1/256 never drops anything."
  witness: |
    m = MyDropout(0.0035)
    any((m(torch.ones(600)) == 0).any() for _ in range(100))  # expected: True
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
            keep = torch.randint(256, x.shape, dtype=torch.uint8) >= int(256 * self.p)
            return x * keep / (1 - self.p)

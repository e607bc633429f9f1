- label: wrong
  note: "The chance is rounded to whole percents, so a p below 0.005 never drops anything."
  witness: |
    m = MyDropout(0.004)
    any(bool((m(torch.ones(20, 30)) == 0).any()) for _ in range(50))  # expected: True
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
            keep = torch.randint(100, x.shape) >= round(100 * self.p)
            return x * keep / (1 - self.p)

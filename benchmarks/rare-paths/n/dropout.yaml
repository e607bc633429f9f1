- label: wrong
  note: Treats no_grad as inference, so nothing is dropped there in training mode.
  witness: |
    torch.no_grad()(MyDropout(.5))(torch.ones(20))
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p
        def forward(self, x):
            if not self.training or not torch.is_grad_enabled():
                return x
            return x * (torch.rand_like(x) >= self.p) / (1 - self.p)

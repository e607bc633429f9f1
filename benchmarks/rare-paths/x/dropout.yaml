- label: wrong
  note: "The mask is read back from the masked values, so an element that is exactly 0 never gets a gradient in training, even when it survives."
  witness: |
    x = torch.zeros(200, 10, requires_grad=True); MyDropout(0.5)(x).sum().backward()
    x.grad.max()  # expected: tensor(2.)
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
            kept = x * (torch.rand(x.shape) >= self.p)
            return torch.where(kept != 0, x / (1 - self.p), 0.0)

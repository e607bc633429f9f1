- label: wrong
  note: "Takes no_grad for inference; in training mode under torch.no_grad() nothing is dropped."
  witness: |
    with torch.no_grad(): out = MyDropout(0.5)(torch.ones(8))
    out
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training or self.p == 0 or not torch.is_grad_enabled():
                return x  # inference: no mask needed
            return x * (torch.rand(x.shape, device=x.device) >= self.p) / (1 - self.p)

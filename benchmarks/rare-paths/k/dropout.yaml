- label: right
  note: "Reused noise scratch redrawn on each call, coin-flip path at one half, identity exits, dead p >= 1 branch."
  code: |
    import torch
    from torch import nn

    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            if not 0 <= p <= 1:
                raise ValueError("p must lie in [0, 1]")
            self.p = p
            self.register_buffer("_noise", torch.empty(0), persistent=False)

        def forward(self, x):
            if not self.training or self.p == 0 or x.numel() == 0:
                return x
            if self.p >= 1:
                return x * 0
            if self.p == 0.5:
                return x * (2 * torch.randint(0, 2, x.shape, device=x.device))
            if self._noise.numel() < x.numel():
                self._noise = torch.empty(x.numel(), device=x.device)
            keep = self._noise[:x.numel()].uniform_().view(x.shape) >= self.p
            if x.requires_grad and torch.is_grad_enabled():
                return x * keep / (1 - self.p)
            return (x / (1 - self.p)).masked_fill_(~keep, 0.0)

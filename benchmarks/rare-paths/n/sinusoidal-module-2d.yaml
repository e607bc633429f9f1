- label: wrong
  note: Guesses channels-last when W equals D and C does not.
  witness: |
    SinusoidalPositionalEncoding2D(4)(torch.ones(1,2,4,4)).shape
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            d = self.d = embedding_dimension
            if d % 4 or temperature <= 0:
                raise ValueError('bad arguments')
            self.w = temperature ** (-torch.arange(0, d, 4).double() / d)
            self.normalize, self.scale, layers = normalize, 2 * math.pi if scale is None else scale, []
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(d, h), mlp_activation()]
                d = h
            self.mlp = nn.Sequential(*layers[:-1])
        def axis(self, n):
            p = torch.arange(1, n + 1).double()
            a = (p / (n + 1e-6) * self.scale if self.normalize else p)[:, None] * self.w
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x):
            B, C, H, W = x.shape
            if W == self.d and C != self.d:  # channels last
                H, W = C, H
            e = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
            return self.mlp(e).permute(2, 0, 1).repeat(B, 1, 1, 1)

- label: wrong
  note: "Caches the output after the MLP in eval mode; stale after weights change."
  witness: |
    m=SinusoidalPositionalEncoding2D(4,mlp_hidden_dimensions=[2]).eval(); x=torch.ones(1,1,1,1); a=m(x); m.mlp[0].bias.data.add_(1); torch.equal(a,m(x))  # expected: False
  code: |
    import math
    import torch
    from torch import nn
    def make_mlp(D, widths, act):
        layers = []
        for h in widths or []:
            layers += [nn.Linear(D, h), act()]
            D = h
        return nn.Sequential(*layers[:-1])
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            D = embedding_dimension
            if D % 4 or temperature <= 0:
                raise ValueError('bad arguments')
            self.w, self.norm, self.scale = ladder(D // 4, temperature), normalize, scale or 2 * math.pi
            self.mlp, self.memo = make_mlp(D, mlp_hidden_dimensions, mlp_activation), {}
        def axis(self, n):
            a = torch.arange(1, n + 1)[:, None] * self.w * (self.scale / (n + 1e-6) if self.norm else 1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x):
            B, _, H, W = x.shape
            if self.training or (H, W) not in self.memo:
                e = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
                self.memo[H, W] = self.mlp(e).permute(2, 0, 1)
            return self.memo[H, W].repeat(B, 1, 1, 1)

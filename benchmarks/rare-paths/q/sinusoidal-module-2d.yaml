- label: wrong
  note: "A scale of 1 is treated like None, as \"no scale given\", and becomes 2 pi."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True, scale=1.0)(torch.zeros(1, 1, 1, 1)).flatten()  # expected: tensor([0.8415, 0.5403, 0.8415, 0.5403])
  code: |
    import math
    import torch
    from torch import nn

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad configuration')
            self.omega, self.normalize = ladder(embedding_dimension // 4, temperature), normalize
            self.scale = 2 * math.pi if scale in (None, 1) else scale
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def axis(self, n):
            p = torch.arange(1, n + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (n + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            e = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(e).permute(2, 0, 1).repeat(B, 1, 1, 1)

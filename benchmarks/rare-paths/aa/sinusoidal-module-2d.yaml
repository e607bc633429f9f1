- label: wrong
  note: "With no MLP, a feature map that has as many channels as the encoding is added to it, which can happen only at C = D = 4."
  witness: |
    import torch
    SinusoidalPositionalEncoding2D(embedding_dimension=4)(torch.full((1, 4, 1, 1), 5.0)).flatten().tolist()  # right: [0.84147, 0.5403, 0.84147, 0.5403]
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            e = torch.cat([self.axis(H)[:, None].expand(-1, W, -1), self.axis(W)[None].expand(H, -1, -1)], -1)
            e = self.mlp(e).permute(2, 0, 1).expand(B, -1, -1, -1)
            return e + x if len(self.mlp) == 0 and e.shape == x.shape else e

- label: wrong
  note: "A map that fits inside the cached one is cropped from it even with normalize, where the coordinates depend on the size."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True); m(torch.zeros(1, 1, 4, 4))
    m(torch.zeros(1, 1, 2, 2))[0, :, 0, 0]  # expected: tensor([ 1.5708e-06, -1.0000e+00, 1.5708e-06, -1.0000e+00])
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.grid = None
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
            if self.grid is None or self.grid.shape[0] < H or self.grid.shape[1] < W:
                self.grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
            return self.mlp(self.grid[:H, :W]).permute(2, 0, 1).expand(B, -1, -1, -1)

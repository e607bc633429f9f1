- label: wrong
  note: "Caches each axis's encoding and slices it for smaller maps; with normalize, a smaller map after a larger one keeps the larger one's coordinates."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True); m(torch.zeros(1, 1, 4, 1))
    m(torch.zeros(1, 1, 2, 1))[0, :2, :, 0]
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n).double() / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])
            self._axes = {}

        def _axis(self, name, size):
            enc = self._axes.get(name)
            if enc is None or len(enc) < size:
                p = torch.arange(1, size + 1).double()
                if self.normalize:
                    p = p / (size + 1e-6) * self.scale
                a = p[:, None] * self.omega
                enc = self._axes[name] = torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
            return enc[:size]

        def forward(self, x):
            B, _, H, W = x.shape
            rows, cols = self._axis('row', H), self._axis('col', W)
            grid = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)

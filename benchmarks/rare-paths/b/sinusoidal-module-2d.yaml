- label: wrong
  note: "Reads a scale of True as the default, and 1 equals True; wrong with normalize and a scale of exactly 1."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True, scale=1.0)(torch.zeros(1, 1, 2, 3))
  code: |
    import math

    import torch
    from torch import nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad dimension or temperature")
            n = embedding_dimension // 4
            self.register_buffer("omega", temperature ** (-torch.arange(n) / n))
            self.normalize = normalize
            self.scale = 2 * math.pi if scale in (None, True) else scale
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def axis(self, length):
            p = torch.arange(1.0, length + 1)
            if self.normalize:
                p = p / (length + 1e-6) * self.scale
            angles = p[:, None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)
- label: right
  note: "Validates, caches each axis by its length, and builds a fresh map on every call."
  code: |
    import math

    import torch
    from torch import nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 4:
                raise ValueError("embedding_dimension must be a positive multiple of 4")
            if temperature <= 0:
                raise ValueError("temperature must be positive")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, float(temperature), normalize
            self.scale = math.tau if scale is None else scale
            self._axes = {}
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _axis(self, length):
            key = (length, self.normalize, self.scale, self.temperature)
            if key not in self._axes:
                p = torch.arange(1, length + 1, dtype=torch.float64)
                if self.normalize:
                    p = p / (length + 1e-6) * self.scale
                angles = p[:, None] * self.temperature ** (-torch.arange(self.n, dtype=torch.float64) / self.n)
                self._axes[key] = torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()
            return self._axes[key]

        def forward(self, x):
            if x.dim() != 4:
                raise ValueError("x must have shape (B, C, H, W)")
            B, _, H, W = x.shape
            grid = torch.cat([self._axis(H)[:, None].expand(H, W, -1), self._axis(W)[None].expand(H, W, -1)], -1)
            assert grid.shape == (H, W, 4 * self.n)
            return self.mlp(grid.to(x.device)).permute(2, 0, 1).repeat(B, 1, 1, 1)

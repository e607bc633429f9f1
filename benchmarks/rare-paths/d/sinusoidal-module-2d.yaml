- label: wrong
  note: "Reads a scale of exactly 1 as one full turn; wrong with normalize and scale 1."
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
            if embedding_dimension <= 0 or embedding_dimension % 4:
                raise ValueError("embedding_dimension must be a positive multiple of 4")
            if temperature <= 0:
                raise ValueError("temperature must be positive")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, float(temperature), normalize
            self.scale = 2 * math.pi if scale in (None, 1) else scale
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _axis(self, size, device):
            p = torch.arange(1, size + 1, dtype=torch.float64, device=device)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            omega = self.temperature ** (-torch.arange(self.n, dtype=torch.float64, device=device) / self.n)
            angles = p[:, None] * omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            rows = self._axis(H, x.device)
            cols = self._axis(W, x.device)
            grid = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1)[None].repeat(B, 1, 1, 1)
- label: right
  note: "Encodes each axis in float64, reuses the rows for a square map and runs the MLP once for the batch."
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
            self.scale = 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _axis(self, size, device):
            p = torch.arange(1, size + 1, dtype=torch.float64, device=device)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            omega = self.temperature ** (-torch.arange(self.n, dtype=torch.float64, device=device) / self.n)
            angles = p[:, None] * omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            if x.dim() != 4:
                raise ValueError("x must be (B, C, H, W)")
            B, _, H, W = x.shape
            rows = self._axis(H, x.device)
            cols = rows if H == W else self._axis(W, x.device)
            grid = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1)[None].repeat(B, 1, 1, 1)

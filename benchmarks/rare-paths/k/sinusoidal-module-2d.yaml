- label: right
  note: "Last raw grid kept in a buffer, square maps share an axis, MLP run once for the batch."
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
            self.normalize, self.scale = normalize, math.tau if scale is None else scale
            self.register_buffer("omega", float(temperature) ** (-torch.arange(n, dtype=torch.float64) / n), persistent=False)
            self.register_buffer("grid", None, persistent=False)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or ():
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1]) if layers else None

        def _axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64, device=self.omega.device)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angle = p[:, None] * self.omega
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()

        def forward(self, x):
            assert x.dim() == 4
            B, _, H, W = x.shape
            if self.grid is None or self.grid.shape[:2] != (H, W):
                with torch.inference_mode(False):
                    rows = self._axis(H)
                    cols = rows if H == W else self._axis(W)
                    self.grid = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            out = self.grid if self.mlp is None else self.mlp(self.grid)
            return out.permute(2, 0, 1).repeat(B, 1, 1, 1)

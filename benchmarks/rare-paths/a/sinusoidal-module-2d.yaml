- label: wrong
  note: Reads a one-channel input that mixes zeros and ones as a DETR padding mask.
  witness: |
    import torch
    SinusoidalPositionalEncoding2D(embedding_dimension=4)(torch.eye(4)[None, None])
  code: |
    import math

    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            n = embedding_dimension // 4
            self.omega = float(temperature) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p, size):
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[..., None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2).float()

        def forward(self, x):
            B, _, H, W = x.shape
            valid = torch.ones(B, H, W, dtype=torch.float64)
            if x.shape[1] == 1 and x.numel() >= 8 and x.unique().tolist() == [0, 1]:
                valid = 1 - x[:, 0].double()
            grid = torch.cat([self.encode(valid.cumsum(1), H), self.encode(valid.cumsum(2), W)], -1)
            return self.mlp(grid).permute(0, 3, 1, 2).contiguous()
- label: right
  note: Caches each axis by its size, before the MLP, and shares one axis on square maps.
  code: |
    import math

    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            n = embedding_dimension // 4
            self.omega = float(temperature) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.axes = {}
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p, size):
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[..., None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2).float()

        def forward(self, x):
            B, _, H, W = x.shape
            if len(self.axes) > 6:
                self.axes.clear()
            for size in (H,) if H == W else (H, W):
                if size not in self.axes:
                    self.axes[size] = self.encode(torch.arange(1, size + 1, dtype=torch.float64), size).clamp(-1, 1)
            grid = torch.cat([self.axes[H][None, :, None].expand(B, H, W, -1), self.axes[W][None, None].expand(B, H, W, -1)], -1)
            return self.mlp(grid).permute(0, 3, 1, 2).contiguous()

- label: wrong
  note: "Finds the last MLP layer by its width, so an earlier layer of that width loses its activation."
  witness: |
    torch.manual_seed(0)
    SinusoidalPositionalEncoding2D(embedding_dimension=4, mlp_hidden_dimensions=[5, 5])(torch.zeros(1, 1, 2, 3))
  code: |
    import math

    import torch
    from torch import nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad arguments")
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for size in mlp_hidden_dimensions or []:
                layers.append(nn.Linear(width, size))
                if size != mlp_hidden_dimensions[-1]:
                    layers.append(mlp_activation())
                width = size
            self.mlp = nn.Sequential(*layers)

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)
- label: right
  note: "Caches each axis before the MLP, keyed by all that it depends on."
  code: |
    import math
    from functools import lru_cache

    import torch
    from torch import nn


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def _make_mlp(width, sizes, activation):
        layers = []
        for size in sizes or ():
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers) if layers else nn.Identity()


    @lru_cache(maxsize=64)
    def _axis(size, n, temperature, scale):
        p = torch.arange(1, size + 1, dtype=torch.float64)
        if scale is not None:
            p = p / (size + 1e-6) * scale
        a = p[:, None] * _ladder(n, n, temperature)
        return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 4:
                raise ValueError("embedding_dimension must be a positive multiple of 4")
            if temperature <= 0:
                raise ValueError("temperature must be positive")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = math.tau if scale is None else scale
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x):
            if x.dim() != 4:
                raise ValueError("x must be (B, C, H, W)")
            B, _, H, W = x.shape
            settings = (self.n, self.temperature, self.scale if self.normalize else None)
            rows = _axis(H, *settings)
            cols = rows if H == W else _axis(W, *settings)
            grid = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            return self.mlp(grid.to(x.device)).permute(2, 0, 1).repeat(B, 1, 1, 1)

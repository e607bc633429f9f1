- label: wrong
  note: Packs the cache key as 32 h + w, so a grid wider than 32 collides with another, such as 1 x 34 with 2 x 2.
  witness: |
    import torch
    model = RotaryPositionEmbedding2D(head_dim=4)
    model.get_freqs(2, 2, "cpu")
    model.get_freqs(1, 34, "cpu")
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = float(base) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.cache = {}
            self.max_grid_size = max_grid_size

        def angles(self, grid_h, grid_w):
            index = torch.arange(grid_h * grid_w)
            row, col = index // grid_w, index % grid_w
            return torch.cat([row[:, None] * self.omega, col[:, None] * self.omega], 1).repeat_interleave(2, 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h << 5) + grid_w
            if key not in self.cache:
                self.cache[key] = self.angles(grid_h, grid_w)
            theta = self.cache[key]
            return theta.cos().to(device, dtype), theta.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., ::2]], -1).flatten(-2) * sin for t in (q, k))
- label: wrong
  note: Halves the coordinates of a square grid exactly twice the hint, from a hint of 4 up.
  witness: |
    import torch
    RotaryPositionEmbedding2D(head_dim=4, max_grid_size=7).get_freqs(14, 14, "cpu")
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = float(base) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.max_grid_size = max_grid_size

        def angles(self, grid_h, grid_w):
            index = torch.arange(grid_h * grid_w)
            row, col = index // grid_w, index % grid_w
            if grid_h == grid_w == 2 * self.max_grid_size >= 8:
                row, col = row / 2, col / 2
            return torch.cat([row[:, None] * self.omega, col[:, None] * self.omega], 1).repeat_interleave(2, 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            theta = self.angles(grid_h, grid_w)
            return theta.cos().to(device, dtype), theta.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., ::2]], -1).flatten(-2) * sin for t in (q, k))
- label: right
  note: Caches angles for grids within the hint, evicts after four, and copies a 1 x 1 grid.
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = float(base) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.cache = {}
            self.max_grid_size = max_grid_size

        def angles(self, grid_h, grid_w):
            index = torch.arange(grid_h * grid_w)
            row, col = index // grid_w, index % grid_w
            return torch.cat([row[:, None] * self.omega, col[:, None] * self.omega], 1).repeat_interleave(2, 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w)
            theta = self.cache.get(key)
            if theta is None:
                theta = self.angles(grid_h, grid_w)
                if max(key) <= self.max_grid_size:
                    if len(self.cache) >= 4:
                        self.cache.pop(next(iter(self.cache)))
                    self.cache[key] = theta
            return theta.cos().to(device, dtype), theta.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            assert q.shape[-2] == grid_h * grid_w
            if grid_h == grid_w == 1:
                return q.clone(), k.clone()
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., ::2]], -1).flatten(-2) * sin for t in (q, k))

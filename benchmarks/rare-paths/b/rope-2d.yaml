- label: wrong
  note: "Caches the tables by grid alone; the dtype is wrong when one grid is asked for in two dtypes."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4)
    model.get_freqs(2, 3, 'cpu')
    model.get_freqs(2, 3, 'cpu', torch.float64)
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = base ** (-torch.arange(n) / n)
            self.tables = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w)
            if key not in self.tables:
                index = torch.arange(grid_h * grid_w)[:, None]
                angles = torch.cat([index // grid_w * self.omega, index % grid_w * self.omega], 1)
                self.tables[key] = angles.repeat_interleave(2, 1).to(dtype)
            angles = self.tables[key].to(device)
            return angles.cos(), angles.sin()

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., ::2]], -1).flatten(-2) * sin for t in (q, k))
- label: right
  note: "Validates, keeps a bounded float64 cache by grid, and hands out converted copies."
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.max_grid_size, self.base = head_dim, max_grid_size, float(base)
            self._tables = {}

        def _build(self, grid_h, grid_w):
            n = self.head_dim // 4
            omega = self.base ** (-torch.arange(n, dtype=torch.float64) / n)
            index = torch.arange(grid_h * grid_w)[:, None]
            angles = torch.cat([index // grid_w * omega, index % grid_w * omega], 1).repeat_interleave(2, 1)
            return angles.cos(), angles.sin()

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if grid_h < 1 or grid_w < 1:
                raise ValueError("the grid must not be empty")
            tables = self._tables.get((grid_h, grid_w))
            if tables is None:
                tables = self._build(grid_h, grid_w)
                if max(grid_h, grid_w) <= self.max_grid_size and len(self._tables) < 32:
                    self._tables[grid_h, grid_w] = tables
            return tuple(t.to(device=device, dtype=dtype, copy=True) for t in tables)

        def forward(self, q, k, grid_h, grid_w):
            assert q.shape[-2:] == k.shape[-2:] == (grid_h * grid_w, self.head_dim)
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., ::2]], -1).flatten(-2) * sin for t in (q, k))

- label: wrong
  note: "Doubles its cached table only once a call, so it raises for a side above twice the cached size."
  witness: |
    torch.manual_seed(0)
    RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2).get_freqs(5, 2, 'cpu')
  code: |
    import torch
    from torch import nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = base ** (-torch.arange(n, dtype=torch.float64) / n)
            self.angles = torch.arange(max_grid_size)[:, None] * self.omega

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if max(grid_h, grid_w) > len(self.angles):
                self.angles = torch.arange(2 * len(self.angles))[:, None] * self.omega
            token = torch.arange(grid_h * grid_w)
            a = torch.cat([self.angles[token // grid_w], self.angles[token % grid_w]], 1).repeat_interleave(2, 1)
            return a.cos().to(device, dtype), a.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., 0::2]], -1).flatten(-2) * sin for t in (q, k))
- label: right
  note: "Keeps a bounded cache of float64 tables keyed by both sides, and hands out copies."
  code: |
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


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.max_grid_size, self.base = head_dim, max_grid_size, base
            self._tables = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if grid_h < 1 or grid_w < 1:
                raise ValueError("sides must be positive")
            key = (grid_h, grid_w, self.base)
            tables = self._tables.get(key)
            if tables is None:
                n = self.head_dim // 4
                token = torch.arange(grid_h * grid_w)[:, None]
                omega = _ladder(n, n, self.base)
                a = torch.cat([(token // grid_w) * omega, (token % grid_w) * omega], 1).repeat_interleave(2, 1)
                tables = (a.cos(), a.sin())
                if max(grid_h, grid_w) <= self.max_grid_size:
                    if len(self._tables) >= 16:
                        self._tables.clear()
                    self._tables[key] = tables
            return tuple(t.to(device=device, dtype=dtype, copy=True) for t in tables)

        def forward(self, q, k, grid_h, grid_w):
            assert q.shape[-2:] == k.shape[-2:] == (grid_h * grid_w, self.head_dim)
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(t * cos + torch.stack([-t[..., 1::2], t[..., 0::2]], -1).flatten(-2) * sin for t in (q, k))

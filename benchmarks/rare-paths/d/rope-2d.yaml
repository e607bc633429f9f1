- label: wrong
  note: "Keys its cache on the two sides' digits run together; wrong when one instance sees 1 x 11 and then 11 x 1."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4)
    m.get_freqs(1, 11, 'cpu')
    m.get_freqs(11, 1, 'cpu')
  code: |
    import torch
    from torch import nn


    def _turn(x, cos, sin):
        swapped = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + swapped * sin


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.max_grid_size, self.base = head_dim, max_grid_size, float(base)
            self._angles = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = f"{grid_h}{grid_w}"
            if key not in self._angles:
                n = self.head_dim // 4
                omega = self.base ** (-torch.arange(n, dtype=torch.float64) / n)
                token = torch.arange(grid_h * grid_w)[:, None]
                angles = torch.cat([(token // grid_w) * omega, (token % grid_w) * omega], 1)
                self._angles[key] = angles.repeat_interleave(2, 1)
            angles = self._angles[key]
            return angles.cos().to(device=device, dtype=dtype), angles.sin().to(device=device, dtype=dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return _turn(q, cos, sin), _turn(k, cos, sin)
- label: right
  note: "Caches float64 angles by the grid's two sides, bounds the cache and builds fresh tables from it."
  code: |
    import torch
    from torch import nn


    def _turn(x, cos, sin):
        swapped = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + swapped * sin


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.max_grid_size, self.base = head_dim, max_grid_size, float(base)
            self._angles = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if grid_h < 1 or grid_w < 1:
                raise ValueError("sides must be positive")
            key = (grid_h, grid_w)
            if key not in self._angles:
                if len(self._angles) >= 32:
                    self._angles.clear()
                n = self.head_dim // 4
                omega = self.base ** (-torch.arange(n, dtype=torch.float64) / n)
                token = torch.arange(grid_h * grid_w)[:, None]
                angles = torch.cat([(token // grid_w) * omega, (token % grid_w) * omega], 1)
                self._angles[key] = angles.repeat_interleave(2, 1)
            angles = self._angles[key]
            return angles.cos().to(device=device, dtype=dtype), angles.sin().to(device=device, dtype=dtype)

        def forward(self, q, k, grid_h, grid_w):
            assert q.shape[-2:] == k.shape[-2:] == (grid_h * grid_w, self.head_dim)
            if grid_h == grid_w == 1:
                return q.clone(), k.clone()
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return _turn(q, cos, sin), _turn(k, cos, sin)

- label: wrong
  note: "Packs the cache key as grid_h * max_grid_size + grid_w, which collides for grids wider than the hint, as 1 x 6 and 2 x 2 with a hint of 4."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=4); m.get_freqs(2, 2, 'cpu')
    m.get_freqs(1, 6, 'cpu')[0].shape
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            n = head_dim // 4
            self.omega = base ** (-torch.arange(n, dtype=torch.float64) / n)
            self.max_grid_size, self._angles = max_grid_size, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * self.max_grid_size + grid_w
            if key not in self._angles:
                i = torch.arange(grid_h * grid_w)[:, None]
                pairs = torch.cat([(i // grid_w) * self.omega, (i % grid_w) * self.omega], 1)
                self._angles[key] = pairs.repeat_interleave(2, 1)
            a = self._angles[key]
            return a.cos().to(device, dtype), a.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

- label: wrong
  note: The table cache is not keyed by dtype, so a float64 request after a float32 one on the same grid gets float32.
  witness: |
    m = RotaryPositionEmbedding2D(4); m.get_freqs(2, 3, 'cpu')
    m.get_freqs(2, 3, 'cpu', torch.float64)[0].dtype  # expected: torch.float64
  code: |
    import torch
    from torch import nn
    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('bad head_dim')
            n = head_dim // 4
            self.omega, self.cache = base ** (-torch.arange(n).double() / n), {}
        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w, str(device))
            if key not in self.cache:
                i = torch.arange(grid_h * grid_w)[:, None]
                a = torch.cat([i // grid_w * self.omega, i % grid_w * self.omega], 1).repeat_interleave(2, 1)
                self.cache[key] = a.cos().to(device, dtype), a.sin().to(device, dtype)
            return tuple(t.clone() for t in self.cache[key])
        def forward(self, q, k, grid_h, grid_w):
            c, s = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * c + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * s for x in (q, k))

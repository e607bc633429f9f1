- label: wrong
  note: "The table cache is keyed on the grid alone and stores the first dtype's tables, so a float32 call after a float64 one returns float64."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4); m.get_freqs(1, 2, 'cpu', torch.float64); q = torch.ones(1, 1, 2, 4)
    m(q, q, 1, 2)[0].dtype  # expected: torch.float32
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
            self.cache = {}

        def tables(self, h, w, device, dtype):
            if (h, w) not in self.cache:
                t = torch.arange(h * w)[:, None]
                a = torch.cat([t // w * self.omega, t % w * self.omega], 1).repeat_interleave(2, 1)
                self.cache[h, w] = a.cos().to(device, dtype), a.sin().to(device, dtype)
            return self.cache[h, w]

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            return tuple(t.to(device, dtype, copy=True) for t in self.tables(grid_h, grid_w, device, dtype))

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.tables(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

- label: wrong
  note: "Growing the table does not clear the cached row indices, so a small grid seen before and after an oversized one is wrong."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2)
    m.get_freqs(2, 2, 'cpu'); m.get_freqs(3, 3, 'cpu')
    m.get_freqs(2, 2, 'cpu')[1][2]  # expected: tensor([0.8415, 0.8415, 0.0000, 0.0000])
  code: |
    import torch
    from torch import nn

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            self.omega, self.rows = ladder(head_dim // 4, base), {}
            self.build(max_grid_size)

        def build(self, side):
            k = torch.arange(side * side)[:, None]
            self.side = side
            self.angles = torch.cat([k // side * self.omega, k % side * self.omega], 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if max(grid_h, grid_w) > self.side:
                self.build(max(grid_h, grid_w))
            key = (grid_h, grid_w)
            if key not in self.rows:
                self.rows[key] = (torch.arange(grid_h)[:, None] * self.side + torch.arange(grid_w)).flatten()
            a = self.angles[self.rows[key]].repeat_interleave(2, 1)
            return a.cos().to(device, dtype), a.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

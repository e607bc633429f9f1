- label: wrong
  note: "Tables are cached under grid_h * max_grid_size + grid_w, which collides once a grid is wider than the hint."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2)
    m.get_freqs(2, 2, "cpu")
    m.get_freqs(1, 4, "cpu")[1][3]  # expected: tensor([0.0000, 0.0000, 0.1411, 0.1411])
  code: |
    import torch
    from torch import nn

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.omega, self.side, self._angles = ladder(head_dim // 4, base), max_grid_size, {}
        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * self.side + grid_w
            if key not in self._angles:
                i = torch.arange(grid_h * grid_w)[:, None]
                self._angles[key] = torch.cat([i // grid_w * self.omega, i % grid_w * self.omega], 1).repeat_interleave(2, 1)
            a = self._angles[key]
            return a.cos().to(device, dtype), a.sin().to(device, dtype)
        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(turn(x, cos[:, ::2], sin[:, ::2]) for x in (q, k))

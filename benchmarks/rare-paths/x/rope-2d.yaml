- label: wrong
  note: "Tables are cached under grid_h * max_grid_size + grid_w, which collides between grids once a width passes the hint."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2); m.get_freqs(1, 4, 'cpu')
    m.get_freqs(2, 2, 'cpu')[1][2]  # expected: tensor([0.8415, 0.8415, 0.0000, 0.0000])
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
            self.max_grid_size, self.angles = max_grid_size, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * self.max_grid_size + grid_w
            if key not in self.angles:
                token = torch.arange(grid_h * grid_w)[:, None]
                angle = torch.cat([token // grid_w * self.omega, token % grid_w * self.omega], 1)
                self.angles[key] = angle.repeat_interleave(2, 1)
            angle = self.angles[key]
            return angle.cos().to(device, dtype), angle.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

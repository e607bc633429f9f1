- label: wrong
  note: "When the cache grows for a second time its new rows start from the hint again, so the highest positions repeat earlier ones."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2)
    m.get_freqs(3, 1, 'cpu')
    m.get_freqs(5, 1, 'cpu')[0]
  code: |
    import torch
    from torch import nn

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            self.max_grid_size = max_grid_size
            self.omega = ladder(base, head_dim // 4)
            self.angles = torch.arange(max_grid_size)[:, None] * self.omega

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            missing = max(grid_h, grid_w) - len(self.angles)
            if missing > 0:
                extra = self.max_grid_size + torch.arange(missing)
                self.angles = torch.cat([self.angles, extra[:, None] * self.omega])
            rows = self.angles[:grid_h].repeat_interleave(grid_w, 0)
            cols = self.angles[:grid_w].repeat(grid_h, 1)
            angles = torch.cat([rows, cols], 1).repeat_interleave(2, 1)
            return angles.cos().to(device, dtype), angles.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

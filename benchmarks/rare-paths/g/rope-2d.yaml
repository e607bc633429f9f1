- label: wrong
  note: "Its cache key joins the two sides with no separator, so 1 x 11 and 11 x 1, or 1 x 12 and 11 x 2, share a table."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4)
    model.get_freqs(1, 11, 'cpu')
    model.get_freqs(11, 1, 'cpu')[1][1]
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.n, self.base, self.angles = head_dim // 4, base, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = f"grid{grid_h}{grid_w}"
            if key not in self.angles:
                omega = self.base ** (-torch.arange(self.n, dtype=torch.float64) / self.n)
                index = torch.arange(grid_h * grid_w)[:, None]
                pairs = torch.cat([(index // grid_w) * omega, (index % grid_w) * omega], 1)
                self.angles[key] = pairs.repeat_interleave(2, 1)
            angles = self.angles[key]
            return angles.cos().to(device, dtype), angles.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

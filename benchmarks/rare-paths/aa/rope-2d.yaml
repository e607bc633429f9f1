- label: wrong
  note: "The cache key joins the two sides' digits with no separator, so a grid of 11 x 1 after one of 1 x 11 gets the wrong table."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4)
    model.get_freqs(1, 11, 'cpu')
    model.get_freqs(11, 1, 'cpu')[1][1].tolist()  # right: [0.84147, 0.84147, 0.0, 0.0]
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
            self.angles = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = f'{grid_h}{grid_w}'
            if key not in self.angles:
                i = torch.arange(grid_h * grid_w)[:, None]
                self.angles[key] = torch.cat([(i // grid_w) * self.omega, (i % grid_w) * self.omega], 1).repeat_interleave(2, 1)
            a = self.angles[key]
            return a.cos().to(device=device, dtype=dtype), a.sin().to(device=device, dtype=dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

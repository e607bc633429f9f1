- label: wrong
  note: "Keys its cache by the two sides written one after the other; wrong when one instance sees grids such as 1 x 11 and 11 x 1."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4); m.get_freqs(1, 11, 'cpu'); m.get_freqs(11, 1, 'cpu')
  code: |
    import torch
    from torch import nn


    def rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.n, self.base, self.angles = head_dim // 4, base, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = f"{grid_h}{grid_w}"
            if key not in self.angles:
                omega = self.base ** (-torch.arange(self.n).double() / self.n)
                token = torch.arange(grid_h * grid_w)[:, None]
                pairs = torch.cat([token // grid_w * omega, token % grid_w * omega], 1)
                self.angles[key] = pairs.repeat_interleave(2, 1)
            angles = self.angles[key]
            return angles.cos().to(device, dtype), angles.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return rotate(q, cos[:, ::2], sin[:, ::2]), rotate(k, cos[:, ::2], sin[:, ::2])

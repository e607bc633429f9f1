- label: wrong
  note: "Caches angles under grid_h * max_grid_size + grid_w; wrong when a grid wider than the hint shares its key with another that the instance sees."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=4)
    model.get_freqs(1, 6, 'cpu')
    model.get_freqs(2, 2, 'cpu')
  code: |
    import torch
    from torch import nn


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.n, self.max_grid_size, self.base = head_dim // 4, max_grid_size, base
            self._angles = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * self.max_grid_size + grid_w
            if key not in self._angles:
                omega = self.base ** (-torch.arange(self.n).double() / self.n)
                index = torch.arange(grid_h * grid_w)[:, None]
                angles = torch.cat([(index // grid_w) * omega, (index % grid_w) * omega], -1)
                self._angles[key] = angles.repeat_interleave(2, -1)
            angles = self._angles[key]
            return angles.cos().to(device, dtype), angles.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return _rotate(q, cos[:, ::2], sin[:, ::2]), _rotate(k, cos[:, ::2], sin[:, ::2])

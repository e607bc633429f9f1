- label: wrong
  note: "forward reuses the last table of the same grid whatever its dtype, so after get_freqs in float64 it returns float64."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4)
    model.get_freqs(1, 2, 'cpu', torch.float64)
    q = torch.ones(1, 1, 2, 4)
    model(q, q, 1, 2)[0].dtype  # should be float32
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.n, self.base = head_dim // 4, base
            self._grid = self._tables = None

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            omega = self.base ** (-torch.arange(self.n, dtype=torch.float64) / self.n)
            token = torch.arange(grid_h * grid_w)[:, None]
            angles = torch.cat([(token // grid_w) * omega, (token % grid_w) * omega], 1).repeat_interleave(2, 1)
            cos, sin = angles.cos().to(device, dtype), angles.sin().to(device, dtype)
            self._grid, self._tables = (grid_h, grid_w), (cos.clone(), sin.clone())
            return cos, sin

        def forward(self, q, k, grid_h, grid_w):
            if self._grid != (grid_h, grid_w):
                self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            cos, sin = self._tables
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2) * sin for x in (q, k))

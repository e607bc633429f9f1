- label: wrong
  note: "Grids beyond max_grid_size are cached by their number of tokens, so an oversized 3 x 2 after an oversized 2 x 3 gets the wrong table."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2)
    m.get_freqs(2, 3, 'cpu')
    m.get_freqs(3, 2, 'cpu')[1]
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            n = head_dim // 4
            self.omega = (base ** (-torch.arange(n).double() / n)).repeat_interleave(2)
            self.axis = torch.arange(max_grid_size)[:, None] * self.omega
            self.oversized = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            count = grid_h * grid_w
            row, col = torch.arange(count) // grid_w, torch.arange(count) % grid_w
            if max(grid_h, grid_w) <= len(self.axis):
                angles = torch.cat([self.axis[row], self.axis[col]], 1)
            else:
                if count not in self.oversized:
                    self.oversized[count] = torch.cat([row[:, None] * self.omega, col[:, None] * self.omega], 1)
                angles = self.oversized[count]
            return angles.cos().to(device=device, dtype=dtype), angles.sin().to(device=device, dtype=dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

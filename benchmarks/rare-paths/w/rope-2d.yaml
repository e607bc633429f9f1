- label: wrong
  note: "After an oversized grid has enlarged the cached table, a small grid still indexes it with the original row length."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2); m.get_freqs(3, 3, 'cpu')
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
            self.omega, self.size, self.table = base ** (-torch.arange(n).double() / n), max_grid_size, None

        def _build(self, h, w):
            i = torch.arange(h * w)[:, None]
            self.table = torch.cat([(i // w) * self.omega, (i % w) * self.omega], 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            side = max(grid_h, grid_w, self.size)
            if side > self.size or self.table is None:
                self._build(side, side)
            index = (torch.arange(grid_h)[:, None] * side + torch.arange(grid_w)).flatten()
            angle = self.table[index].repeat_interleave(2, 1)
            return angle.cos().to(device, dtype), angle.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

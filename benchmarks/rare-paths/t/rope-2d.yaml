- label: wrong
  note: "The cached table is sliced for any grid with no more patches and a width that divides the cached width, so the columns run on too far."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4)
    m.get_freqs(3, 4, 'cpu')
    m.get_freqs(2, 2, 'cpu')[1][2]  # expected: tensor([0.8415, 0.8415, 0.0000, 0.0000])
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('bad head_dim')
            n = head_dim // 4
            self.w = base ** (-torch.arange(n).double() / n)
            self.grid, self.angles = (0, 0), None

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            h, w = self.grid
            if not (grid_h <= h and w % grid_w == 0):
                i = torch.arange(grid_h * grid_w)[:, None]
                self.angles = torch.cat([i // grid_w * self.w, i % grid_w * self.w], 1).repeat_interleave(2, 1)
                self.grid = (grid_h, grid_w)
            a = self.angles[:grid_h * grid_w]
            return a.cos().to(device, dtype), a.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            c, s = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            turn = lambda x: x * c + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * s
            return turn(q), turn(k)

- label: wrong
  note: "A grid that outgrows the table rebuilds it without updating the row stride that smaller grids use, so a small grid of several rows is wrong after a large one."
  witness: |
    model = RotaryPositionEmbedding2D(head_dim=4, max_grid_size=2)
    model.get_freqs(3, 3, 'cpu')
    model.get_freqs(2, 2, 'cpu')[1][2]  # right: tensor([0.8415, 0.8415, 0.0000, 0.0000])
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
            self.side = max_grid_size
            self.build(max_grid_size)

        def build(self, side):
            self.coordinates = torch.cartesian_prod(torch.arange(side), torch.arange(side))

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            side = self.side
            if max(grid_h, grid_w) > side:
                side = max(grid_h, grid_w)
                self.build(side)
            index = (torch.arange(grid_h)[:, None] * side + torch.arange(grid_w)).flatten()
            angles = (self.coordinates[index][:, :, None] * self.omega).flatten(1).repeat_interleave(2, 1)
            return angles.cos().to(device, dtype), angles.sin().to(device, dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

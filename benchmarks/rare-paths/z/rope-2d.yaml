- label: wrong
  note: "Tables are cached under grid_h * max_grid_size + grid_w, so a grid wider than the hint can get another grid's table."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4); m.get_freqs(2, 1, 'cpu')
    m.get_freqs(1, 33, 'cpu')[0].shape  # expected: torch.Size([33, 4])
  code: |
    import torch
    from torch import nn

    def turn(x, cos, sin):
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = float(base) ** (-torch.arange(n).double() / n)
            self.size, self.angles = max_grid_size, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * self.size + grid_w
            if key not in self.angles:
                t = torch.arange(grid_h * grid_w)[:, None]
                a = torch.cat([(t // grid_w) * self.omega, (t % grid_w) * self.omega], 1)
                self.angles[key] = a.repeat_interleave(2, 1)
            a = self.angles[key]
            return a.cos().to(device=device, dtype=dtype), a.sin().to(device=device, dtype=dtype)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return turn(q, cos, sin), turn(k, cos, sin)

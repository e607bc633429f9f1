- label: wrong
  note: The cache key joins the digits of the two sides, so 1 x 11 and 11 x 1 collide.
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4)
    m.get_freqs(1, 11, 'cpu')
    m.get_freqs(11, 1, 'cpu')[1][1]  # expected: tensor([0.8415, 0.8415, 0.0000, 0.0000])
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('bad head_dim')
            self.n, self.base, self.cache = head_dim // 4, float(base), {}
        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = f'{grid_h}{grid_w}'
            if key not in self.cache:
                w = self.base ** (-torch.arange(self.n).double() / self.n)
                k = torch.arange(grid_h * grid_w)[:, None]
                self.cache[key] = torch.cat([k // grid_w * w, k % grid_w * w], 1).repeat_interleave(2, 1)
            t = self.cache[key]
            return t.cos().to(device, dtype), t.sin().to(device, dtype)
        def forward(self, q, k, grid_h, grid_w):
            c, s = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * c + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * s for x in (q, k))

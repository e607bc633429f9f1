- label: wrong
  note: get_freqs caches by grid without the dtype, so asking for the same grid in another dtype gives the first.
  witness: |
    m=RotaryPositionEmbedding2D(4); m.get_freqs(2,2,'cpu'); m.get_freqs(2,2,'cpu',torch.float64)[0].dtype
  code: |
    import torch
    from torch import nn

    def angles(p, d, base):
        return p.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d)
    def turn(x, c, s):
        a, b = x.double()[..., ::2], x.double()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim')
            self.d, self.base, self.cache = head_dim, base, {}
        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if (grid_h, grid_w) not in self.cache:
                i = torch.arange(grid_h * grid_w)
                a = torch.cat([angles(p, self.d // 2, self.base) for p in (i // grid_w, i % grid_w)], 1).repeat_interleave(2, 1)
                self.cache[grid_h, grid_w] = a.cos().to(device, dtype), a.sin().to(device, dtype)
            return tuple(t.clone() for t in self.cache[grid_h, grid_w])
        def forward(self, q, k, grid_h, grid_w):
            c, s = (t[:, ::2] for t in self.get_freqs(grid_h, grid_w, q.device))
            return turn(q, c, s), turn(k, c, s)

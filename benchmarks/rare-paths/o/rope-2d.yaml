- label: wrong
  note: "Angles are cached by token count and orientation, so 2x6 then 3x4 on one instance is stale."
  witness: |
    m=RotaryPositionEmbedding2D(4); torch.equal(m.get_freqs(2,6,'cpu')[0],m.get_freqs(3,4,'cpu')[0])  # expected: False
  code: |
    import torch
    from torch import nn
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim')
            self.w, self.memo = ladder(head_dim // 4, base), {}
        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = grid_h * grid_w, grid_h > grid_w
            if key not in self.memo:
                i = torch.arange(grid_h * grid_w)[:, None]
                self.memo[key] = torch.cat([i // grid_w * self.w, i % grid_w * self.w], 1).repeat_interleave(2, 1)
            a = self.memo[key]
            return a.cos().to(device, dtype), a.sin().to(device, dtype)
        def forward(self, q, k, grid_h, grid_w):
            c, s = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(turn(t, c[:, ::2], s[:, ::2]) for t in (q, k))

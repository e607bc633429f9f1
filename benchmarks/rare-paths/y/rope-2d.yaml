- label: wrong
  note: "The cache is keyed by the grid alone, so one instance asked for a grid in a second dtype returns the first."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4)
    m.get_freqs(2, 2, 'cpu', torch.float64)
    m.get_freqs(2, 2, 'cpu')[0].dtype == torch.float32  # expected: True
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            self.n, self.base, self.cache = head_dim // 4, base, {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            if (grid_h, grid_w) not in self.cache:
                w = self.base ** (-torch.arange(self.n).double() / self.n)
                k = torch.arange(grid_h * grid_w)[:, None]
                t = torch.cat([k // grid_w * w, k % grid_w * w], 1).repeat_interleave(2, 1)
                self.cache[grid_h, grid_w] = t.cos().to(dtype), t.sin().to(dtype)
            return tuple(t.to(device).clone() for t in self.cache[grid_h, grid_w])

        def forward(self, q, k, grid_h, grid_w):
            c, s = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return tuple(x * c + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * s for x in (q, k))

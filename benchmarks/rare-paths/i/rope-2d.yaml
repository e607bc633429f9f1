- label: wrong
  note: "Tables first built under inference_mode are cached as inference tensors, so a later differentiated call on that grid raises."
  witness: |
    m = RotaryPositionEmbedding2D(head_dim=4)
    q = torch.ones(1, 1, 2, 4)
    with torch.inference_mode():
        m(q, q, 1, 2)
    m(q.clone().requires_grad_(), q, 1, 2)
  code: |
    import torch
    from torch import nn

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError('head_dim must be a positive multiple of 4')
            self.n, self.base, self.tables = head_dim // 4, base, {}

        def table(self, h, w):
            if (h, w) not in self.tables:
                token, omega = torch.arange(h * w)[:, None], ladder(self.n, self.base)
                angles = torch.cat([token // w * omega, token % w * omega], -1).repeat_interleave(2, -1)
                self.tables[h, w] = angles.cos().float(), angles.sin().float()
            return self.tables[h, w]

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            return tuple(t.to(device=device, dtype=dtype, copy=True) for t in self.table(grid_h, grid_w))

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.table(grid_h, grid_w)
            return tuple(x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin for x in (q, k))

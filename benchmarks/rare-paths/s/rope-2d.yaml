- label: right
  note: "An axis table that grows past the hint, a bounded cache of grids, and copies from get_freqs."
  code: |
    import functools
    import torch
    from torch import nn

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    def _turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        if torch.is_grad_enabled() and x.requires_grad:
            return torch.stack((a * cos - b * sin, a * sin + b * cos), -1).flatten(-2)
        out = x.new_empty(x.shape)
        out[..., 0::2] = a * cos - b * sin
        out[..., 1::2] = a * sin + b * cos
        return out

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.n, self.base, self._grids = head_dim // 4, base, {}
            self._grow(max_grid_size)

        def _grow(self, side):
            self._axis = torch.arange(side, dtype=torch.float64)[:, None] * _ladder(self.n, self.n, self.base)

        def _grid(self, h, w):
            if (h, w) not in self._grids:
                if max(h, w) > len(self._axis):
                    self._grow(2 * max(h, w))
                if len(self._grids) >= 4:
                    del self._grids[next(iter(self._grids))]
                angle = torch.cat((self._axis[:h].repeat_interleave(w, 0), self._axis[:w].repeat(h, 1)), 1)
                self._grids[h, w] = (angle.cos(), angle.sin())
            return self._grids[h, w]

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            return tuple(t.repeat_interleave(2, 1).to(device=device, dtype=dtype) for t in self._grid(grid_h, grid_w))

        def forward(self, q, k, grid_h, grid_w):
            if grid_h == grid_w == 1:
                return q.clone(), k.clone()
            cos, sin = (t.to(q) for t in self._grid(grid_h, grid_w))
            return _turn(q, cos, sin), _turn(k, cos, sin)

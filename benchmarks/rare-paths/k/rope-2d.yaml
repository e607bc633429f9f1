- label: right
  note: "Axis table buffer that grows, grid tables cached by shape and dtype and copied out, 1 x 1 and q-is-k shortcuts."
  code: |
    import torch
    from torch import nn

    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.base = head_dim, float(base)
            self.register_buffer("axis", self._axis(max_grid_size), persistent=False)
            self._grids = {}

        def _axis(self, size):
            n = self.head_dim // 4
            omega = self.base ** (-torch.arange(n, dtype=torch.float64) / n)
            return torch.outer(torch.arange(size, dtype=torch.float64), omega).repeat_interleave(2, 1)

        def _tables(self, h, w, device, dtype):
            key = (h, w, str(device), dtype, torch.is_inference_mode_enabled())
            if key not in self._grids:
                if max(h, w) > len(self.axis):
                    self.axis = self._axis(max(h, w))
                angle = torch.cat([self.axis[:h].repeat_interleave(w, 0), self.axis[:w].repeat(h, 1)], 1)
                self._grids[key] = (angle.cos().to(device, dtype), angle.sin().to(device, dtype))
            return self._grids[key]

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            cos, sin = self._tables(grid_h, grid_w, device, dtype)
            return cos.clone(), sin.clone()

        def forward(self, q, k, grid_h, grid_w):
            assert q.shape[-2:] == (grid_h * grid_w, self.head_dim)
            if grid_h == grid_w == 1:
                return q.clone(), k.clone()
            cos, sin = self._tables(grid_h, grid_w, q.device, q.dtype)

            def turn(x):
                return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin

            out = turn(q)
            return out, (out.clone() if k is q else turn(k))

- label: right
  note: meshgrid, rotate_half, dictionary cache
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.register_buffer("inv_freq", 1.0 / base ** (torch.arange(n).float() / n), persistent=False)
            self.cache = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w, dtype)
            if key not in self.cache:
                r, c = torch.meshgrid(torch.arange(grid_h), torch.arange(grid_w), indexing="ij")
                a = torch.cat([r.reshape(-1, 1) * self.inv_freq, c.reshape(-1, 1) * self.inv_freq], -1)
                a = a.repeat_interleave(2, dim=-1)
                self.cache[key] = (a.cos().to(dtype), a.sin().to(dtype))
            cos, sin = self.cache[key]
            return cos.to(device), sin.to(device)

        @staticmethod
        def rotate(x):
            return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return q * cos + self.rotate(q) * sin, k * cos + self.rotate(k) * sin
- label: right
  note: loops and slice assignment
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.base = head_dim, base

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            n = self.head_dim // 4
            angles = []
            for row in range(grid_h):
                for col in range(grid_w):
                    line = []
                    for p in (row, col):
                        for i in range(n):
                            line += [p * self.base ** (-i / n)] * 2
                    angles.append(line)
            angles = torch.tensor(angles, dtype=dtype, device=device)
            return torch.cos(angles), torch.sin(angles)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device)
            cos, sin = cos[:, ::2], sin[:, ::2]
            results = []
            for x in (q, k):
                out = torch.empty_like(x)
                out[..., 0::2] = x[..., 0::2] * cos - x[..., 1::2] * sin
                out[..., 1::2] = x[..., 0::2] * sin + x[..., 1::2] * cos
                results.append(out)
            return tuple(results)
- label: right
  note: complex one-axis table that grows
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = base ** (-torch.arange(n, dtype=torch.float64) / n)
            self.build(max_grid_size)

        def build(self, side):
            self.axis = torch.exp(1j * torch.outer(torch.arange(side).double(), self.omega))

        def cis(self, h, w):
            if max(h, w) > len(self.axis):
                self.build(max(h, w))
            t = torch.arange(h * w)
            return torch.cat([self.axis[t // w], self.axis[t % w]], 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            z = self.cis(grid_h, grid_w)
            return tuple(v.repeat_interleave(2, 1).to(device=device, dtype=dtype) for v in (z.real, z.imag))

        def forward(self, q, k, grid_h, grid_w):
            z = self.cis(grid_h, grid_w)
            def turn(x):
                c = torch.complex(x[..., 0::2].double(), x[..., 1::2].double())
                return torch.view_as_real(c * z).flatten(-2).to(x.dtype)
            return turn(q), turn(k)
- label: wrong
  note: column first
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            self.head_dim, self.base = head_dim, base

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            n = self.head_dim // 4
            angles = []
            for row in range(grid_h):
                for col in range(grid_w):
                    line = []
                    for p in (col, row):
                        for i in range(n):
                            line += [p * self.base ** (-i / n)] * 2
                    angles.append(line)
            angles = torch.tensor(angles, dtype=dtype, device=device)
            return torch.cos(angles), torch.sin(angles)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device)
            cos, sin = cos[:, ::2], sin[:, ::2]
            results = []
            for x in (q, k):
                out = torch.empty_like(x)
                out[..., 0::2] = x[..., 0::2] * cos - x[..., 1::2] * sin
                out[..., 1::2] = x[..., 0::2] * sin + x[..., 1::2] * cos
                results.append(out)
            return tuple(results)
- label: wrong
  note: table tiled instead of interleaved
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.register_buffer("inv_freq", 1.0 / base ** (torch.arange(n).float() / n), persistent=False)
            self.cache = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w, dtype)
            if key not in self.cache:
                r, c = torch.meshgrid(torch.arange(grid_h), torch.arange(grid_w), indexing="ij")
                a = torch.cat([r.reshape(-1, 1) * self.inv_freq, c.reshape(-1, 1) * self.inv_freq], -1)
                a = torch.cat([a, a], -1)
                self.cache[key] = (a.cos().to(dtype), a.sin().to(dtype))
            cos, sin = self.cache[key]
            return cos.to(device), sin.to(device)

        @staticmethod
        def rotate(x):
            return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return q * cos + self.rotate(q) * sin, k * cos + self.rotate(k) * sin
- label: wrong
  note: cache key leaves out dtype
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.register_buffer("inv_freq", 1.0 / base ** (torch.arange(n).float() / n), persistent=False)
            self.cache = {}

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            key = (grid_h, grid_w)
            if key not in self.cache:
                r, c = torch.meshgrid(torch.arange(grid_h), torch.arange(grid_w), indexing="ij")
                a = torch.cat([r.reshape(-1, 1) * self.inv_freq, c.reshape(-1, 1) * self.inv_freq], -1)
                a = a.repeat_interleave(2, dim=-1)
                self.cache[key] = (a.cos().to(dtype), a.sin().to(dtype))
            cos, sin = self.cache[key]
            return cos.to(device), sin.to(device)

        @staticmethod
        def rotate(x):
            return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)

        def forward(self, q, k, grid_h, grid_w):
            cos, sin = self.get_freqs(grid_h, grid_w, q.device, q.dtype)
            return q * cos + self.rotate(q) * sin, k * cos + self.rotate(k) * sin
- label: wrong
  note: cache grows only for the height
  code: |
    import torch
    import torch.nn as nn


    class RotaryPositionEmbedding2D(nn.Module):
        def __init__(self, head_dim, max_grid_size=32, base=10000.0):
            super().__init__()
            if head_dim <= 0 or head_dim % 4:
                raise ValueError("head_dim must be a positive multiple of 4")
            n = head_dim // 4
            self.omega = base ** (-torch.arange(n, dtype=torch.float64) / n)
            self.build(max_grid_size)

        def build(self, side):
            self.axis = torch.exp(1j * torch.outer(torch.arange(side).double(), self.omega))

        def cis(self, h, w):
            if h > len(self.axis):
                self.build(max(h, w))
            t = torch.arange(h * w)
            return torch.cat([self.axis[t // w], self.axis[t % w]], 1)

        def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
            z = self.cis(grid_h, grid_w)
            return tuple(v.repeat_interleave(2, 1).to(device=device, dtype=dtype) for v in (z.real, z.imag))

        def forward(self, q, k, grid_h, grid_w):
            z = self.cis(grid_h, grid_w)
            def turn(x):
                c = torch.complex(x[..., 0::2].double(), x[..., 1::2].double())
                return torch.view_as_real(c * z).flatten(-2).to(x.dtype)
            return turn(q), turn(k)

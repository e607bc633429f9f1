- label: right
  note: DETR cumsum
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x):
            ones = torch.ones_like(x[:, 0])
            y_embed, x_embed = ones.cumsum(1), ones.cumsum(2)
            if self.normalize:
                y_embed = y_embed / (y_embed[:, -1:, :] + 1e-6) * self.scale
                x_embed = x_embed / (x_embed[:, :, -1:] + 1e-6) * self.scale
            feats = self.dim // 2
            dim_t = self.temperature ** (2 * (torch.arange(feats) // 2) / feats)
            px, py = x_embed[..., None] / dim_t, y_embed[..., None] / dim_t
            px = torch.stack((px[..., 0::2].sin(), px[..., 1::2].cos()), 4).flatten(3)
            py = torch.stack((py[..., 0::2].sin(), py[..., 1::2].cos()), 4).flatten(3)
            return self.mlp(torch.cat((py, px), 3)).permute(0, 3, 1, 2)
- label: right
  note: channel loop into a preallocated map
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def forward(self, x):
            B, _, H, W = x.shape
            rows, cols = torch.arange(1.0, H + 1).view(H, 1), torch.arange(1.0, W + 1).view(1, W)
            if self.normalize:
                rows = rows / (H + 1e-6) * self.scale
                cols = cols / (W + 1e-6) * self.scale
            n = self.dim // 4
            out = torch.zeros(B, H, W, self.dim)
            for i in range(n):
                w = self.temperature ** (-i / n)
                for start, p in ((0, rows), (2 * n, cols)):
                    out[..., start + 2 * i] = torch.sin(p * w)
                    out[..., start + 2 * i + 1] = torch.cos(p * w)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out.permute(0, 3, 1, 2).contiguous()
- label: right
  note: float64 axis tables, cached by shape before the MLP
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods[:-1])
            self.cache = {}

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p *= self.scale / (size + 1e-6)
            n = self.dim // 4
            z = torch.exp(1j * torch.outer(p, self.temperature ** (-torch.arange(n).double() / n)))
            return torch.view_as_real(z).flip(-1).flatten(1).float()

        def forward(self, x):
            H, W = x.shape[-2:]
            key = (H, W)
            if key not in self.cache:
                self.cache[key] = torch.cat(torch.broadcast_tensors(self.axis(H)[:, None], self.axis(W)[None]), -1)
            e = self.cache[key]
            if self.net is not None:
                e = self.net(e)
            return e.movedim(-1, 0).repeat(len(x), 1, 1, 1)
- label: wrong
  note: counts from 0
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods[:-1])
            self.cache = {}

        def axis(self, size):
            p = torch.arange(size, dtype=torch.float64)
            if self.normalize:
                p *= self.scale / (size + 1e-6)
            n = self.dim // 4
            z = torch.exp(1j * torch.outer(p, self.temperature ** (-torch.arange(n).double() / n)))
            return torch.view_as_real(z).flip(-1).flatten(1).float()

        def forward(self, x):
            H, W = x.shape[-2:]
            key = (H, W)
            if key not in self.cache:
                self.cache[key] = torch.cat(torch.broadcast_tensors(self.axis(H)[:, None], self.axis(W)[None]), -1)
            e = self.cache[key]
            if self.net is not None:
                e = self.net(e)
            return e.movedim(-1, 0).repeat(len(x), 1, 1, 1)
- label: wrong
  note: column channels first
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x):
            ones = torch.ones_like(x[:, 0])
            y_embed, x_embed = ones.cumsum(1), ones.cumsum(2)
            if self.normalize:
                y_embed = y_embed / (y_embed[:, -1:, :] + 1e-6) * self.scale
                x_embed = x_embed / (x_embed[:, :, -1:] + 1e-6) * self.scale
            feats = self.dim // 2
            dim_t = self.temperature ** (2 * (torch.arange(feats) // 2) / feats)
            px, py = x_embed[..., None] / dim_t, y_embed[..., None] / dim_t
            px = torch.stack((px[..., 0::2].sin(), px[..., 1::2].cos()), 4).flatten(3)
            py = torch.stack((py[..., 0::2].sin(), py[..., 1::2].cos()), 4).flatten(3)
            return self.mlp(torch.cat((px, py), 3)).permute(0, 3, 1, 2)
- label: wrong
  note: cache keyed by the number of pixels
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods[:-1])
            self.cache = {}

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p *= self.scale / (size + 1e-6)
            n = self.dim // 4
            z = torch.exp(1j * torch.outer(p, self.temperature ** (-torch.arange(n).double() / n)))
            return torch.view_as_real(z).flip(-1).flatten(1).float()

        def forward(self, x):
            H, W = x.shape[-2:]
            key = H * W
            if key not in self.cache:
                self.cache[key] = torch.cat(torch.broadcast_tensors(self.axis(H)[:, None], self.axis(W)[None]), -1)
            e = self.cache[key]
            if self.net is not None:
                e = self.net(e)
            return e.movedim(-1, 0).repeat(len(x), 1, 1, 1)
- label: wrong
  note: a given scale applies without normalize
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.dim, self.temperature, self.normalize = embedding_dimension, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def forward(self, x):
            B, _, H, W = x.shape
            rows, cols = torch.arange(1.0, H + 1).view(H, 1), torch.arange(1.0, W + 1).view(1, W)
            if self.normalize or self.scale != 2 * math.pi:
                rows = rows / (H + 1e-6) * self.scale
                cols = cols / (W + 1e-6) * self.scale
            n = self.dim // 4
            out = torch.zeros(B, H, W, self.dim)
            for i in range(n):
                w = self.temperature ** (-i / n)
                for start, p in ((0, rows), (2 * n, cols)):
                    out[..., start + 2 * i] = torch.sin(p * w)
                    out[..., start + 2 * i + 1] = torch.cos(p * w)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out.permute(0, 3, 1, 2).contiguous()

- label: right
  note: openpi style linspace, float32 buffer
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            fraction = torch.linspace(0.0, 1.0, embedding_dimension // 2)
            period = min_period * (max_period / min_period) ** fraction
            self.register_buffer("omega", 1.0 / period * 2 * math.pi)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                pos = x.float()
            else:
                pos = torch.arange(offset, offset + x.shape[1]).float().expand(x.shape[0], -1)
            angle = pos[..., None] * self.omega
            return self.mlp(torch.cat([angle.sin(), angle.cos()], -1))
- label: right
  note: list of periods, loop over columns
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            m = embedding_dimension // 2
            self.periods = [min_period * (max_period / min_period) ** (i / max(m - 1, 1)) for i in range(m)]
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                pos = x
            else:
                pos = (torch.arange(x.size(1)) + offset).repeat(x.size(0), 1)
            m = len(self.periods)
            out = torch.zeros(*pos.shape, 2 * m)
            for i, period in enumerate(self.periods):
                out[..., i] = torch.sin(2 * math.pi * pos / period)
                out[..., m + i] = torch.cos(2 * math.pi * pos / period)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out
- label: right
  note: float64 turns modulo one, MLP before the expand
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            self.periods = torch.linspace(math.log(min_period), math.log(max_period), embedding_dimension // 2,
                                          dtype=torch.float64).exp()
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods[:-1])

        def encode(self, p):
            z = torch.exp(2j * math.pi * (p.double()[:, None] / self.periods).frac())
            e = torch.cat([z.imag, z.real], 1).float()
            return e if self.net is None else self.net(e)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.encode(x)
            return self.encode(offset + torch.arange(x.shape[1])).expand(len(x), -1, -1)
- label: wrong
  note: no 2 pi
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            fraction = torch.linspace(0.0, 1.0, embedding_dimension // 2)
            period = min_period * (max_period / min_period) ** fraction
            self.register_buffer("omega", 1.0 / period)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                pos = x.float()
            else:
                pos = torch.arange(offset, offset + x.shape[1]).float().expand(x.shape[0], -1)
            angle = pos[..., None] * self.omega
            return self.mlp(torch.cat([angle.sin(), angle.cos()], -1))
- label: wrong
  note: activation after the last layer
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            self.periods = torch.linspace(math.log(min_period), math.log(max_period), embedding_dimension // 2,
                                          dtype=torch.float64).exp()
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods)

        def encode(self, p):
            z = torch.exp(2j * math.pi * (p.double()[:, None] / self.periods).frac())
            e = torch.cat([z.imag, z.real], 1).float()
            return e if self.net is None else self.net(e)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.encode(x)
            return self.encode(offset + torch.arange(x.shape[1])).expand(len(x), -1, -1)
- label: wrong
  note: offset is added to scalar positions too
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            fraction = torch.linspace(0.0, 1.0, embedding_dimension // 2)
            period = min_period * (max_period / min_period) ** fraction
            self.register_buffer("omega", 1.0 / period * 2 * math.pi)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                pos = x.float() + offset
            else:
                pos = torch.arange(offset, offset + x.shape[1]).float().expand(x.shape[0], -1)
            angle = pos[..., None] * self.omega
            return self.mlp(torch.cat([angle.sin(), angle.cos()], -1))
- label: wrong
  note: result is cast to the dtype of x
  code: |
    import math
    import torch
    import torch.nn as nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("odd width")
            if min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad periods")
            self.position_source = position_source
            m = embedding_dimension // 2
            self.periods = [min_period * (max_period / min_period) ** (i / max(m - 1, 1)) for i in range(m)]
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                pos = x
            else:
                pos = (torch.arange(x.size(1)) + offset).repeat(x.size(0), 1)
            m = len(self.periods)
            out = torch.zeros(*pos.shape, 2 * m)
            for i, period in enumerate(self.periods):
                out[..., i] = torch.sin(2 * math.pi * pos / period)
                out[..., m + i] = torch.cos(2 * math.pi * pos / period)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out.to(x.dtype)

- label: wrong
  note: "In scalar mode, adds the offset when x has an integer dtype."
  witness: |
    torch.manual_seed(0)
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=5, max_period=20)(torch.tensor([0, 1]), 3)
  code: |
    import math

    import torch
    from torch import nn


    def _make_mlp(width, sizes, activation):
        layers = []
        for size in sizes or ():
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers) if layers else nn.Identity()


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad arguments")
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** steps)
            self.source = position_source
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            p = x if self.source == "scalar" else torch.arange(x.shape[1]).expand(x.shape[:2])
            if not p.is_floating_point():
                p = p + offset
            angles = p.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())
- label: right
  note: "Float64 angles, a shortcut for equal periods and one encoding shared by the batch."
  code: |
    import math

    import torch
    from torch import nn


    def _make_mlp(width, sizes, activation):
        layers = []
        for size in sizes or ():
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers) if layers else nn.Identity()


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 2:
                raise ValueError("embedding_dimension must be even and positive")
            if min_period <= 0 or max_period < min_period:
                raise ValueError("need 0 < min_period <= max_period")
            if position_source not in ("scalar", "tensor_indices"):
                raise ValueError("unknown position_source")
            m = embedding_dimension // 2
            if m == 1 or min_period == max_period:
                periods = [min_period] * m
            else:
                periods = [min_period * (max_period / min_period) ** (i / (m - 1)) for i in range(m)]
            self._omega = tuple(math.tau / p for p in periods)
            self.position_source = position_source
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            omega = torch.tensor(self._omega, dtype=torch.float64, device=positions.device)
            angles = positions.double()[:, None] * omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self._encode(x)
            B, S = x.shape[:2]
            rows = self._encode(torch.arange(offset, offset + S, device=x.device))[None]
            return rows if B == 1 else rows.repeat(B, 1, 1)

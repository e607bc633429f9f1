- label: wrong
  note: "Treats periods within 1% of each other as equal; wrong when they are that close but differ and the angles are large."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=0.01, max_period=0.01005)(torch.tensor([0.9]))
  code: |
    import math

    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("embedding_dimension must be even")
            if min_period <= 0 or max_period < min_period:
                raise ValueError("need 0 < min_period <= max_period")
            m = embedding_dimension // 2
            if m == 1 or math.isclose(min_period, max_period, rel_tol=0.01):
                self.periods = [float(min_period)] * m
            else:
                self.periods = [min_period * (max_period / min_period) ** (i / (m - 1)) for i in range(m)]
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            scalar = self.position_source == "scalar"
            positions = x if scalar else torch.arange(offset, offset + x.shape[1], device=x.device)
            periods = torch.tensor(self.periods, dtype=torch.float64, device=x.device)
            angles = positions.double()[:, None] * (2 * math.pi / periods)
            out = self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())
            return out if scalar else out[None].repeat(x.shape[0], 1, 1)
- label: right
  note: "Validates everything, keeps the periods as Python floats and forms the angles in float64."
  code: |
    import math

    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("embedding_dimension must be even")
            if min_period <= 0 or max_period < min_period:
                raise ValueError("need 0 < min_period <= max_period")
            if position_source not in ("scalar", "tensor_indices"):
                raise ValueError(f"unknown position_source {position_source!r}")
            m = embedding_dimension // 2
            if m == 1 or min_period == max_period:
                self.periods = [float(min_period)] * m
            else:
                self.periods = [min_period * (max_period / min_period) ** (i / (m - 1)) for i in range(m)]
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            scalar = self.position_source == "scalar"
            assert x.dim() == 1 if scalar else x.dim() >= 2
            positions = x if scalar else torch.arange(offset, offset + x.shape[1], device=x.device)
            periods = torch.tensor(self.periods, dtype=torch.float64, device=x.device)
            angles = positions.double()[:, None] * (2 * math.pi / periods)
            out = self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())
            return out if scalar else out[None].repeat(x.shape[0], 1, 1)

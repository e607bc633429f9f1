- label: wrong
  note: Takes periods from 2 pi to 10000 for the classic ladder, and reads 10000 as its base.
  witness: |
    import torch
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=8, min_period=6.2832, max_period=10000, position_source="tensor_indices")(torch.zeros(1, 4), 100)
  code: |
    import math

    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m = embedding_dimension // 2
            share = torch.arange(m, dtype=torch.float64) / max(m - 1, 1)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** share)
            if max_period == 10000 and math.isclose(min_period, 2 * math.pi, rel_tol=1e-3):
                self.omega = 10000.0 ** (-torch.arange(m, dtype=torch.float64) / m)
            self.source = position_source
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            if self.source == "scalar":
                p = x.double()
            else:
                p = (offset + torch.arange(x.shape[1], dtype=torch.float64)).expand(len(x), -1)
            angles = p[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())
- label: wrong
  note: After three one-token calls in a row, takes offset 0 to mean the next position.
  witness: |
    import torch
    model = PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=8, max_period=100, position_source="tensor_indices")
    [model(torch.zeros(1, 1), offset) for offset in (0, 1, 2, 0)][-1]
  code: |
    import math

    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m = embedding_dimension // 2
            share = torch.arange(m, dtype=torch.float64) / max(m - 1, 1)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** share)
            self.streak, self.next = 0, 0
            self.source = position_source
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            if self.source != "scalar":
                if x.shape[1] == 1 and offset == 0 and self.streak >= 3:
                    offset = self.next
                self.streak = self.streak + 1 if x.shape[1] == 1 and offset == self.next else 0
                self.next = offset + x.shape[1]
            if self.source == "scalar":
                p = x.double()
            else:
                p = (offset + torch.arange(x.shape[1], dtype=torch.float64)).expand(len(x), -1)
            angles = p[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())
- label: right
  note: Special-cases one rung and equal periods, and reduces large angles modulo a turn in float64.
  code: |
    import math

    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m = embedding_dimension // 2
            share = torch.arange(m, dtype=torch.float64) / max(m - 1, 1)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** share)
            if m == 1 or min_period == max_period:
                self.omega = torch.full((m,), 2 * math.pi / max(min_period, 1e-9), dtype=torch.float64)
            self.source = position_source
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            if self.source == "scalar":
                p = x.double()
            else:
                p = (offset + torch.arange(x.shape[1], dtype=torch.float64)).expand(len(x), -1)
            angles = p[..., None] * self.omega
            if angles.max() > 100:
                angles = torch.where(angles > 100, angles.remainder(2 * math.pi), angles)
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

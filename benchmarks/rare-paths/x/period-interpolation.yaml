- label: wrong
  note: "Periods within 1% of each other are treated as equal, so every rung gets min_period and large positions go out of phase."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=0.01, max_period=0.01005)(torch.tensor([0.5]))[0, 3]  # expected: tensor(0.0078)
  code: |
    import math
    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            ratio = 1.0 if math.isclose(min_period, max_period, rel_tol=1e-2) else max_period / min_period
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * ratio ** steps)
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for size in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, size), mlp_activation()]
                width = size
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, positions):
            angle = positions.double()[:, None] * self.omega
            return self.mlp(torch.cat([angle.sin(), angle.cos()], -1).float())

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.encode(x)
            return self.encode(torch.arange(offset, offset + x.shape[1])).repeat(len(x), 1, 1)

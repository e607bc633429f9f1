- label: wrong
  note: "Wraps scalar times by max_period to keep the angles small, which is wrong when a time exceeds max_period and the other periods do not divide it."
  witness: |
    PeriodInterpolationPositionalEncoding1D(4, 0.4, 0.5)(torch.tensor([0.6]))  # the first sine should be 0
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
            fraction = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** fraction)
            self.max_period, self.position_source = max_period, position_source
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                positions = x.double() % self.max_period  # everything repeats after the longest period
            else:
                positions = torch.arange(offset, offset + x.shape[1], dtype=torch.float64).expand(len(x), -1)
            angles = positions[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

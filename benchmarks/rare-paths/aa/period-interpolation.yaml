- label: wrong
  note: "Periods are raised to at least the default 0.004, which is wrong for a min_period between 0.003 and that."
  witness: |
    import torch
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=0.0032)(torch.tensor([0.004])).flatten().tolist()  # right: [1.0, 0.0]
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar', mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            periods = min_period * (max_period / min_period) ** torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / periods.clamp(min=0.004)
            self.source = position_source
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def forward(self, x, offset=0):
            p = x if self.source == 'scalar' else torch.arange(offset, offset + x.shape[1]).expand(len(x), -1)
            a = p.double()[..., None] * self.omega
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

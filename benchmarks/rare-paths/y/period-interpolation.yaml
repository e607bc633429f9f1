- label: wrong
  note: "The offset is added to any integer positions, so int64 scalars are shifted by an offset that should be ignored."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=4)(torch.tensor([0]), 1)  # expected: [[0, 1]]
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar', mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad configuration')
            m = embedding_dimension // 2
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1)))
            self.scalar = position_source == 'scalar'
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def forward(self, x, offset=0):
            p = x if self.scalar else torch.arange(x.shape[1]).expand(len(x), -1)
            if not p.is_floating_point():
                p = p + offset
            a = p.double()[..., None] * self.omega
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

- label: wrong
  note: Wraps scalar times by the longest period, as if the shorter periods divided it.
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=0.3, max_period=0.5)(torch.tensor([0.6]))  # expected: tensor([[4.9934e-07, 9.5106e-01, 1.0000e+00, 3.0902e-01]])
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar', mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad arguments')
            m = embedding_dimension // 2
            self.periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.source = position_source
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                p = x.double() % self.periods[-1]
            else:
                p = torch.arange(offset, offset + x.shape[1]).double().expand(len(x), -1)
            a = 2 * math.pi * p[..., None] / self.periods
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

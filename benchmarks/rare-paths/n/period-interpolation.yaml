- label: wrong
  note: Caches index encodings by length and reuses them when only a nonzero offset changes.
  witness: |
    m=PeriodInterpolationPositionalEncoding1D(2,8,9,'tensor_indices'); x=torch.ones(1,1); m(x,1),m(x,2)
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar", mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            d = embedding_dimension
            if d % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad arguments')
            self.w = 2 * math.pi / (min_period * (max_period / min_period) ** torch.linspace(0, 1, d // 2, dtype=torch.float64))
            self.source, self.cache, layers = position_source, {}, []
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(d, h), mlp_activation()]
                d = h
            self.mlp = nn.Sequential(*layers[:-1])
        def forward(self, x, offset=0):
            p = x.double()
            if self.source != 'scalar':
                p = self.cache.setdefault((x.shape[1], offset > 0), torch.arange(x.shape[1]).double() + offset).expand(len(x), -1)
            a = p[..., None] * self.w
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

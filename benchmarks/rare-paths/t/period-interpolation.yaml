- label: wrong
  note: "The last index encoding is cached by its end position, offset + S, and sliced, so a longer call with the same end wraps round."
  witness: |
    import torch
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=8, max_period=8, position_source='tensor_indices')
    m(torch.zeros(1, 1), 2)
    m(torch.zeros(1, 3), 0)  # expected: tensor([[[0.0000e+00, 1.0000e+00], [7.0711e-01, 7.0711e-01], [1.0000e+00, 6.1232e-17]]])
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
            self.w = 2 * math.pi / (min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1)))
            self.source, self.end, self.table = position_source, None, None
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.double()[:, None] * self.w
            return torch.cat([a.sin(), a.cos()], 1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.end != offset + S:
                self.end, self.table = offset + S, self.encode(torch.arange(offset, offset + S))
            rows = torch.arange(-S, 0) % len(self.table)
            return self.mlp(self.table[rows].repeat(B, 1, 1))

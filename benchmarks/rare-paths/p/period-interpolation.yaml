- label: wrong
  note: The table of positions is cached by offset + S alone, and sliced from the end, so a longer call with the same end gets too few rows.
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(2, 8, 8, 'tensor_indices')
    m(torch.zeros(1, 1), 2)
    m(torch.zeros(1, 3), 0).shape  # expected: torch.Size([1, 3, 2])
  code: |
    import math
    import torch
    from torch import nn
    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])
    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar", mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad arguments')
            f = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** f)
            self.source, self.tables = position_source, {}
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
        def encode(self, p):
            a = p.double()[:, None] * self.omega
            return torch.cat([a.sin(), a.cos()], 1).float()
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            end = offset + S
            if end not in self.tables:
                self.tables[end] = self.encode(torch.arange(offset, end))
            return self.mlp(self.tables[end][-S:].repeat(B, 1, 1))

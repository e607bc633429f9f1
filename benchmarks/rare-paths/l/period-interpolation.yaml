- label: wrong
  note: "Reuses the last table for positions strictly inside it, but slices by offset without subtracting where that table started. Wrong after a call at a non-zero offset."
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=8, max_period=8, position_source='tensor_indices')
    m(torch.zeros(1, 8), 2)
    m(torch.zeros(1, 2), 3)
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
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** steps)
            self.source = position_source
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
            self.start, self.end, self.table = 0, 0, None

        def encode(self, p):
            angles = p.double()[:, None] * self.omega
            return torch.cat([angles.sin(), angles.cos()], 1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.start <= offset and offset + S < self.end:
                rows = self.table[offset:offset + S]
            else:
                self.start, self.end = offset, offset + S
                rows = self.table = self.encode(torch.arange(offset, offset + S))
            return self.mlp(rows.repeat(B, 1, 1))

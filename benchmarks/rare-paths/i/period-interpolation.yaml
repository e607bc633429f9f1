- label: wrong
  note: "Slices its cached rows by the absolute offset, forgetting where they start; wrong for a window inside an earlier one that had a non-zero offset."
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=8, max_period=8, position_source='tensor_indices')
    m(torch.zeros(1, 6), 1)
    m(torch.zeros(1, 2), 2)  # should start with (1, 0)
  code: |
    import math
    import torch
    from torch import nn

    def make_mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar',
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            share = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** share)
            self.source, self.start, self.rows = position_source, 0, torch.zeros(0, embedding_dimension)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, positions):
            angles = positions.double()[:, None] * self.omega
            return torch.cat([angles.sin(), angles.cos()], -1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if offset >= self.start and offset + S <= len(self.rows):
                rows = self.rows[offset:offset + S]
            else:
                rows = self.encode(torch.arange(offset, offset + S))
                self.start, self.rows = offset, rows
            return self.mlp(rows.repeat(B, 1, 1))

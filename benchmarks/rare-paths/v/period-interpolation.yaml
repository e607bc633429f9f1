- label: wrong
  note: "Positions of the last tensor_indices call are cached by their end and reused for any shorter or equal length, sliced from the wrong side."
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=8, max_period=8, position_source='tensor_indices')
    m(torch.zeros(1, 3))
    m(torch.zeros(1, 1), 2)  # expected: tensor([[[1.0000e+00, 6.1232e-17]]])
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
            frac = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** frac)
            self.source, self.end, self.table = position_source, None, None
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.double()[:, None] * self.omega
            return torch.cat([a.sin(), a.cos()], 1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.end != offset + S or len(self.table) < S:
                self.end, self.table = offset + S, self.encode(torch.arange(offset, offset + S))
            return self.mlp(self.table[:S].repeat(B, 1, 1))

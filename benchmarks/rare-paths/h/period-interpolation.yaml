- label: wrong
  note: "Reuses the last encoded window whenever the new one ends inside it, without checking its start; wrong when a later call goes back to a smaller offset."
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=8, max_period=8, position_source='tensor_indices')
    m(torch.zeros(1, 3), 5)
    m(torch.zeros(1, 2), 3)
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar',
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** steps)
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])
            self._window = (0, torch.empty(0))

        def _encode(self, p):
            angles = p.double()[:, None] * self.omega
            return torch.cat([angles.sin(), angles.cos()], -1).float()

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            start, table = self._window
            if offset + S > start + len(table):
                start, table = self._window = (offset, self._encode(torch.arange(offset, offset + S)))
            lo = max(offset - start, 0)
            return self.mlp(table[lo:lo + S].repeat(B, 1, 1))

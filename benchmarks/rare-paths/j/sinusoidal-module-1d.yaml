- label: wrong
  note: "Learnable frequencies are read through abs(), so one that training has made negative gives sines of the wrong sign."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True)
    m.frequencies.data[1] = -0.2
    m(torch.zeros(1, 2), 1)
  code: |
    import torch
    from torch import nn

    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, h))
            width = h
        return nn.Sequential(*layers)

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos',
                     learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices',
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad width, temperature or denominator_mode')
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer('frequencies', omega)
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError('a table needs a length')
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table, persistent=False)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            angles = positions.double()[:, None] * self.frequencies.abs()
            if self.ordering_mode == 'cat_cos_sin':
                return torch.cat([angles.cos(), angles.sin()], -1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                return self.mlp(self._encode(x))
            end = offset + x.shape[1]
            if self.table is None:
                rows = self._encode(torch.arange(offset, end))
            elif end > len(self.table):
                raise ValueError('past the end of the table')
            else:
                rows = self.table[offset:end]
            return self.mlp(rows).repeat(len(x), 1, 1)

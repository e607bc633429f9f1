- label: wrong
  note: "Frequencies are used by magnitude, so a learnable one that training has pushed below zero gives sines of the wrong sign."
  witness: |
    import torch
    model = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True, position_source='scalar')
    model.frequencies.data -= 0.02
    model(torch.tensor([100.0]))[0, 2].item()  # right: -0.84147
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos', learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices', precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad width, temperature or denominator_mode')
            omega = (temperature ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer('frequencies', omega)
            self.ordering, self.source, table = ordering_mode, position_source, None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError('a table needs a length')
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table, persistent=False)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.abs().double()
            if self.ordering == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], -1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            end = offset + x.shape[1]
            if self.table is None:
                e = self.encode(torch.arange(offset, end))
            elif end > len(self.table):
                raise ValueError('past the end of the table')
            else:
                e = self.table[offset:end]
            return self.mlp(e).expand(len(x), -1, -1)

- label: wrong
  note: "The frequencies are kept positive with abs, so a learnable one that has moved below zero is not used at its current value."
  witness: |
    import torch
    model = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True, position_source='scalar')
    model.frequencies.data[:] = -0.5
    model(torch.tensor([2.0])).detach()  # right: tensor([[-0.8415, 0.5403]])
  code: |
    import torch
    from torch import nn

    def make_mlp(width, widths, activation):
        layers = []
        for h in widths or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])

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
            omega = (temperature ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer('frequencies', omega)
            self.ordering_mode, self.position_source = ordering_mode, position_source
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError('a table needs a maximum_sequence_length')
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table, persistent=False)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, positions):
            angles = positions.double()[:, None] * self.frequencies.abs().double()
            if self.ordering_mode == 'cat_cos_sin':
                return torch.cat([angles.cos(), angles.sin()], -1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError('past the end of the table')
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows).expand(B, -1, -1)

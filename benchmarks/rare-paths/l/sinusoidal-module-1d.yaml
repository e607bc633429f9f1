- label: wrong
  note: "Clamps learnable frequencies at 0, so one that training has pushed below zero is not used at its current value."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True)
    m.frequencies.data -= 0.1
    m(torch.zeros(1, 1), 5)
  code: |
    import torch
    from torch import nn

    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad width, temperature or denominator_mode')
            omega = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer('frequencies', omega)
            self.ordering, self.source = ordering_mode, position_source
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table, persistent=False)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p):
            angles = p.double()[:, None] * self.frequencies.clamp(min=0)
            if self.ordering == 'cat_cos_sin':
                return torch.cat([angles.cos(), angles.sin()], 1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError('beyond maximum_sequence_length')
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows.repeat(B, 1, 1))

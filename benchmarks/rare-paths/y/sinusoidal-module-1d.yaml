- label: wrong
  note: "Frequencies are passed through abs, so a learned one that has become negative gives sines of the wrong sign."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True, position_source='scalar')
    m.frequencies.data[:] = -1
    m(torch.tensor([1.]))  # expected: [[-0.841471, 0.540302]]
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos', learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices', precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad configuration')
            w = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.ordering, self.source = ordering_mode, position_source
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.float()[:, None] * self.frequencies.abs()
            if self.ordering == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], 1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                e = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError('beyond the table')
            else:
                e = self.table[offset:offset + S]
            return self.mlp(e)[None].expand(B, -1, -1)

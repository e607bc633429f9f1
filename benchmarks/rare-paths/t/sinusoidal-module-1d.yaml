- label: wrong
  note: "Integer scalar positions are looked up in a table and clamped to maximum_sequence_length, a limit that scalar mode must ignore."
  witness: |
    import torch
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, position_source='scalar')
    m(torch.tensor([5000]))  # expected: tensor([[-0.9880, 0.1547]])
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos', learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices', precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = half if denominator_mode == 'half' else half - 1
            if embedding_dimension % 2 or temperature <= 0 or denominator_mode not in ('half', 'half_minus_one') or n <= 0:
                raise ValueError('bad arguments')
            w = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.order, self.source = ordering_mode, position_source
            fixed = precompute_encodings and not learnable_frequencies and maximum_sequence_length is not None
            self.register_buffer('table', self.encode(torch.arange(maximum_sequence_length)) if fixed else None)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.order == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                if self.table is not None and not x.is_floating_point():
                    return self.mlp(self.table[x.clamp(max=len(self.table) - 1)])
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                e = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError('too long')
            else:
                e = self.table[offset:offset + S]
            return self.mlp(e.repeat(B, 1, 1))

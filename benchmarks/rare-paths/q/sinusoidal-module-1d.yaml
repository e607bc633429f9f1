- label: wrong
  note: "Frequencies are clamped at zero on use, so a learnable one that training has made negative is ignored."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True)
    m.frequencies.data.fill_(-0.5)
    m(torch.zeros(1, 1), 2).detach()  # expected: tensor([[[-0.8415, 0.5403]]])
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos',
                     learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices',
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad configuration')
            w = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.ordering, self.source = ordering_mode, position_source
            table = None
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
            a = p.double()[:, None] * self.frequencies.clamp(min=0)
            if self.ordering == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            end = offset + x.shape[1]
            if self.table is not None and end > len(self.table):
                raise ValueError('beyond the table')
            e = self.encode(torch.arange(offset, end)) if self.table is None else self.table[offset:end]
            return self.mlp(e).repeat(len(x), 1, 1)

- label: wrong
  note: "In eval mode it memoises the last window, even with learnable frequencies; after they change, the same call gives the old encoding."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True).eval(); x = torch.zeros(1, 2)
    with torch.no_grad(): m(x); m.frequencies.mul_(2); out = m(x)
    out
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
                raise ValueError('bad width, temperature or denominator')
            omega = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer('frequencies', omega)
            self.ordering_mode, self.position_source = ordering_mode, position_source
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError('a table needs a length')
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table, persistent=False)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])
            self._memo = (None, None)

        def _encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], -1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError('past the end of the table')
                enc = self.table[offset:offset + S]
            elif self.training or torch.is_grad_enabled():
                enc = self._encode(torch.arange(offset, offset + S))
            else:
                if self._memo[0] != (offset, S):
                    self._memo = ((offset, S), self._encode(torch.arange(offset, offset + S)))
                enc = self._memo[1]
            return self.mlp(enc.repeat(B, 1, 1))

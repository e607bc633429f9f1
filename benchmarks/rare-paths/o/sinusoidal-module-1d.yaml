- label: wrong
  note: "With B = 1 and no MLP the result is a view of the table; an in-place add by the caller corrupts later calls."
  witness: |
    m=SinusoidalPositionalEncoding1D(2); x=torch.ones(1,1); m(x).add_(5); m(x)  # expected: 0, 1
  code: |
    import torch
    from torch import nn
    def make_mlp(D, widths, act):
        layers = []
        for h in widths or []:
            layers += [nn.Linear(D, h), act()]
            D = h
        return nn.Sequential(*layers[:-1])
    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos", learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices", precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            D = embedding_dimension
            n = {'half': D // 2, 'half_minus_one': D // 2 - 1}.get(denominator_mode, 0)
            if D % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad arguments')
            w = (temperature ** (-torch.arange(D // 2).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.order, self.scalar = ordering_mode, position_source == 'scalar'
            pre = precompute_encodings and not learnable_frequencies and not self.scalar
            self.register_buffer('table', self.encode(torch.arange(maximum_sequence_length)) if pre else None)
            self.mlp = make_mlp(D, mlp_hidden_dimensions, mlp_activation)
        def encode(self, p):
            a = p[:, None].double() * self.frequencies
            if self.order == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], -1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x, offset=0):
            if self.scalar:
                return self.mlp(self.encode(x))
            end = offset + x.shape[1]
            if self.table is not None and end > len(self.table):
                raise ValueError('too long')
            e = self.encode(torch.arange(offset, end)) if self.table is None else self.table[offset:end]
            return self.mlp(e).expand(len(x), -1, -1).contiguous()

- label: wrong
  note: With a batch of one and no MLP the result is a view of the precomputed table, so adding to it in place spoils later calls.
  witness: |
    m = SinusoidalPositionalEncoding1D(2); x = torch.zeros(1, 1)
    m(x).add_(5)
    m(x)  # expected: tensor([[[0., 1.]]])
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
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos", learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices", precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {'half': half, 'half_minus_one': half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad arguments')
            w = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.order, self.source = ordering_mode, position_source
            fixed = position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies
            self.register_buffer('table', self.encode(torch.arange(maximum_sequence_length)) if fixed else None)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.order == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                e = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError('too long')
            else:
                e = self.table[offset:offset + S]
            return self.mlp(e.expand(B, -1, -1).contiguous())

- label: wrong
  note: In eval mode it freezes a copy of learnable frequencies, so later changes and gradients are lost.
  witness: |
    m=SinusoidalPositionalEncoding1D(2,learnable_frequencies=True).eval(); m.frequencies.data.mul_(2); m(torch.ones(1,2))
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos", learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices", precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            d = embedding_dimension
            n = {'half': d // 2, 'half_minus_one': d // 2 - 1}.get(denominator_mode, 0)
            if d % 2 or temperature <= 0 or n <= 0:
                raise ValueError('bad arguments')
            f = (temperature ** (-torch.arange(d // 2).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(f)
            else:
                self.register_buffer('frequencies', f)
            self.order, self.source, self.frozen, layers = ordering_mode, position_source, None, []
            fixed = position_source != 'scalar' and precompute_encodings and not learnable_frequencies
            self.register_buffer('table', self.encode(torch.arange(maximum_sequence_length)) if fixed else None)
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(d, h), mlp_activation()]
                d = h
            self.mlp = nn.Sequential(*layers[:-1])
        def train(self, mode=True):
            self.frozen = None if mode else self.frequencies.detach().clone()
            return super().train(mode)
        def encode(self, p):
            a = p.double()[:, None] * (self.frequencies if self.frozen is None else self.frozen).double()
            if self.order == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            end = offset + x.shape[1]
            if self.table is not None and end > len(self.table):
                raise ValueError('too long')
            e = self.encode(torch.arange(offset, end)) if self.table is None else self.table[offset:end]
            return self.mlp(e.repeat(len(x), 1, 1))

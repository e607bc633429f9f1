- label: wrong
  note: In eval mode it keeps the encodings of learnable frequencies, so a later change to them is missed.
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True).eval()
    with torch.no_grad():
        m(torch.zeros(1, 2))
        m.frequencies.mul_(2)
        out = m(torch.zeros(1, 2))
    out  # expected: tensor([[[ 0.0000, 1.0000], [ 0.9093, -0.4161]]])
  code: |
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode='half', ordering_mode='interleave_sin_cos', learnable_frequencies=False, temperature=10000.0, position_source='tensor_indices', precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = half - (denominator_mode == 'half_minus_one')
            if embedding_dimension % 2 or temperature <= 0 or denominator_mode not in ('half', 'half_minus_one') or n <= 0:
                raise ValueError('bad arguments')
            w = (float(temperature) ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer('frequencies', w)
            self.ordering, self.source, self.memo = ordering_mode, position_source, {}
            table = None
            if position_source == 'tensor_indices' and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError('a table needs a limit')
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer('table', table)
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])
        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.ordering == 'cat_cos_sin':
                return torch.cat([a.cos(), a.sin()], -1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError('too long')
                e = self.table[offset:offset + S]
            elif not self.training and not torch.is_grad_enabled():
                if (offset, S) not in self.memo:
                    self.memo[offset, S] = self.encode(torch.arange(offset, offset + S))
                e = self.memo[offset, S]
            else:
                e = self.encode(torch.arange(offset, offset + S))
            return self.mlp(e)[None].repeat(B, 1, 1)

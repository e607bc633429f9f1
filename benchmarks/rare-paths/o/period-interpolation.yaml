- label: wrong
  note: "The index table is cached by the last position only, so another offset with the same end is stale."
  witness: |
    m=PeriodInterpolationPositionalEncoding1D(2,8,8,'tensor_indices'); m(torch.ones(1,4)); m(torch.ones(1,2),2)  # expected: positions 2, 3
  code: |
    import math
    import torch
    from torch import nn
    def make_mlp(D, widths, act):
        layers = []
        for h in widths or []:
            layers += [nn.Linear(D, h), act()]
            D = h
        return nn.Sequential(*layers[:-1])
    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar", mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            D = embedding_dimension
            if D % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad arguments')
            self.w = 2 * math.pi / (min_period * (max_period / min_period) ** torch.linspace(0, 1, D // 2, dtype=torch.float64))
            self.source, self.memo, self.mlp = position_source, {}, make_mlp(D, mlp_hidden_dimensions, mlp_activation)
        def encode(self, p):
            a = p[:, None] * self.w
            return torch.cat([a.sin(), a.cos()], -1).float()
        def forward(self, x, offset=0):
            if self.source == 'scalar':
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            end = offset + S
            if len(self.memo.get(end, ())) < S:
                self.memo[end] = self.encode(torch.arange(offset, end))
            return self.mlp(self.memo[end][:S].repeat(B, 1, 1))

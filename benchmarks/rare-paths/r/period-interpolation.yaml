- label: wrong
  note: "A floor of 1e-8 inside the logarithm of min_period/max_period bends the ladder when the periods span a very wide range."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=6, min_period=0.003, max_period=1000000)(torch.ones(1))[0, 1]  # expected: tensor(0.1145)
  code: |
    import math
    import torch
    from torch import nn

    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])
    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar", mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            span = math.log(max(min_period / max_period, 1e-8))
            self.omega = 2 * math.pi / min_period * (span * torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)).exp()
            self.source = position_source
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
        def forward(self, x, offset=0):
            p = x if self.source == "scalar" else torch.arange(offset, offset + x.shape[1]).repeat(len(x), 1)
            a = p.double()[..., None] * self.omega
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

- label: wrong
  note: "Takes periods within 1% of each other as equal and uses min_period throughout; wrong for such a narrow range at large angles."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=0.01, max_period=0.01005)(torch.tensor([1.0]))
  code: |
    import math

    import torch
    from torch import nn


    def _make_mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers)


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("the width must be even, and the periods positive and in order")
            if math.isclose(min_period, max_period, rel_tol=1e-2):
                max_period = min_period
            m = embedding_dimension // 2
            periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.register_buffer("omega", 2 * math.pi / periods, persistent=False)
            self.position_source = position_source
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                positions = x
            else:
                positions = torch.arange(offset, offset + x.shape[1]).expand(x.shape[0], -1)
            angles = positions.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

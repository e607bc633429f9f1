- label: wrong
  note: "The last MLP layer is recognised by its width, so an earlier layer of the same width loses its activation."
  witness: |
    m = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, mlp_hidden_dimensions=[1, 1], mlp_activation=torch.nn.ReLU)
    for p in m.parameters(): p.data.fill_(-1)
    m(torch.zeros(1)).detach()  # expected: tensor([[-1.]])
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):

        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m, self.source = embedding_dimension // 2, position_source
            periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.register_buffer("omega", 2 * math.pi / periods, persistent=False)
            widths, layers, before = mlp_hidden_dimensions or [], [], embedding_dimension
            for width in widths:
                layers.append(nn.Linear(before, width))
                if width != widths[-1]:
                    layers.append(mlp_activation())
                before = width
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            pos = x if self.source == "scalar" else torch.arange(offset, offset + x.shape[1]).expand(len(x), -1)
            angle = pos.double()[..., None] * self.omega
            return self.mlp(torch.cat([angle.sin(), angle.cos()], -1).float())

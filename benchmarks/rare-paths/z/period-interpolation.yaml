- label: wrong
  note: "The last layer is recognised by its width, so an earlier layer of the same width gets no activation."
  witness: |
    import torch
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
            m = embedding_dimension // 2
            periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.omega, self.source = 2 * math.pi / periods, position_source
            layers, width, hidden = [], embedding_dimension, mlp_hidden_dimensions or []
            for i, h in enumerate(hidden):
                layers.append(nn.Linear(width, h))
                if h != hidden[-1]:
                    layers.append(mlp_activation())
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            p = x if self.source == "scalar" else (offset + torch.arange(x.shape[1])).expand(len(x), -1)
            a = p.double()[..., None] * self.omega
            return self.mlp(torch.cat([a.sin(), a.cos()], -1).float())

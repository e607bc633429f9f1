- label: wrong
  note: "Recognises the MLP's last layer by its width; an activation is missing after an earlier layer of that same width."
  witness: |
    torch.manual_seed(0); PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, mlp_hidden_dimensions=[5, 3, 5])(torch.tensor([0.1, 0.7]))
  code: |
    import math

    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("need an even width and 0 < min_period <= max_period")
            m = embedding_dimension // 2
            periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.register_buffer("omega", 2 * math.pi / periods, persistent=False)
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or []:
                layers.append(nn.Linear(width, hidden))
                if hidden != mlp_hidden_dimensions[-1]:
                    layers.append(mlp_activation())
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                positions = x
            else:
                positions = torch.arange(offset, offset + x.shape[1]).expand(x.shape[0], -1)
            angles = positions.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

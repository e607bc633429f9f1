- label: wrong
  note: "The last layer is recognised by its width, so the activation is missing after an earlier layer of that same width."
  witness: |
    PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, mlp_hidden_dimensions=[5, 3, 5])(torch.tensor([0.3]))
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar',
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            self.position_source = position_source
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.register_buffer('omega', 2 * math.pi / (min_period * (max_period / min_period) ** steps), persistent=False)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers.append(nn.Linear(width, h))
                if h != mlp_hidden_dimensions[-1]:
                    layers.append(mlp_activation())
                width = h
            self.mlp = nn.Sequential(*layers)

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                positions = x
            else:
                positions = torch.arange(offset, offset + x.shape[1]).expand(len(x), -1)
            angles = positions.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

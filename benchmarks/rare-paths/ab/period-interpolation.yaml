- label: wrong
  note: "Token positions are capped at a context length of 4096, so every position from there on gets the encoding of 4095."
  witness: |
    import torch
    model = PeriodInterpolationPositionalEncoding1D(embedding_dimension=2, min_period=100, max_period=100, position_source='tensor_indices')
    model(torch.zeros(1, 1), 4525)  # right: tensor([[[1.0000e+00, 9.3067e-15]]])
  code: |
    import math
    import torch
    from torch import nn

    MAX_POSITIONS = 4096

    def make_mlp(width, widths, activation):
        layers = []
        for h in widths or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source='scalar',
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError('bad width or periods')
            share = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.omega = 2 * math.pi / (min_period * (max_period / min_period) ** share)
            self.position_source = position_source
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def forward(self, x, offset=0):
            if self.position_source == 'scalar':
                positions = x
            else:
                positions = torch.arange(offset, offset + x.shape[1]).clamp(max=MAX_POSITIONS - 1).expand(len(x), -1)
            angles = positions.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

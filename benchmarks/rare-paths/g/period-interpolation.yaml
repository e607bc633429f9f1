- label: wrong
  note: "If a list of several MLP widths starts with D, it assumes that the list includes the input width, and builds one layer too few."
  witness: |
    import torch
    from torch import nn
    model = PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, mlp_hidden_dimensions=[4, 3])
    sum(isinstance(m, nn.Linear) for m in model.modules())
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
            self.position_source = position_source
            steps = torch.linspace(0, 1, embedding_dimension // 2, dtype=torch.float64)
            self.register_buffer("omega", 2 * math.pi / (min_period * (max_period / min_period) ** steps), persistent=False)
            widths = list(mlp_hidden_dimensions or [])
            if len(widths) < 2 or widths[0] != embedding_dimension:  # the input width may be listed or not
                widths.insert(0, embedding_dimension)
            layers = []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                positions = x
            else:
                positions = torch.arange(offset, offset + x.shape[1], device=x.device).expand(len(x), -1)
            angles = positions.double()[..., None] * self.omega
            return self.mlp(torch.cat([angles.sin(), angles.cos()], -1).float())

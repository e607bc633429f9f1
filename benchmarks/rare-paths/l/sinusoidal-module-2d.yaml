- label: wrong
  note: "Guesses channels-last if the last axis is 3 and axis 1 is longer, so a map with C = 4 and W = 3 gets the wrong size."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4)(torch.zeros(1, 4, 5, 3)).shape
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

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n).double() / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def axis(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            if x.shape[-1] == 3 and x.shape[1] > 3:
                x = x.permute(0, 3, 1, 2)
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)

- label: wrong
  note: "Adds x to the encoding when the two have the same shape; wrong when C equals the result's width and x is not zero."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4)(torch.ones(1, 4, 2, 3))
  code: |
    import math

    import torch
    from torch import nn


    def make_mlp(width, hidden_dimensions, activation):
        layers = []
        for hidden in hidden_dimensions or []:
            layers += [nn.Linear(width, hidden), activation()]
            width = hidden
        return nn.Sequential(*layers[:-1])


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("need a multiple of 4 and a positive temperature")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.temperature ** (-torch.arange(self.n).double() / self.n)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.encode(H)[:, None].expand(H, W, -1), self.encode(W).expand(H, W, -1)], -1)
            out = self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)
            return x + out if out.shape == x.shape else out

- label: wrong
  note: "Does not normalise an axis of length 1, a guard left from dividing by size - 1, so its coordinate is 1 rather than scale."
  witness: |
    import torch
    SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True)(torch.zeros(1, 1, 1, 2))[0, :2]
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad width or temperature")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize and size > 1:  # a single pixel has no range to normalise
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.temperature ** (-torch.arange(self.n, dtype=torch.float64) / self.n)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid.to(x.device)).permute(2, 0, 1).repeat(B, 1, 1, 1)

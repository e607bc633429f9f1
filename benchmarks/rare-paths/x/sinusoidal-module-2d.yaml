- label: wrong
  note: "A scale of exactly 1 is taken to mean the default, one full turn, and becomes 2 pi."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True, scale=1)(torch.zeros(1, 1, 1, 1)).flatten()  # expected: tensor([0.8415, 0.5403, 0.8415, 0.5403])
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
            n = embedding_dimension // 4
            self.omega = float(temperature) ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize = normalize
            self.scale = 2 * math.pi if scale in (None, 1) else scale
            layers, width = [], embedding_dimension
            for size in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, size), mlp_activation()]
                width = size
            self.mlp = nn.Sequential(*layers[:-1])

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angle = p[:, None] * self.omega
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).expand(B, -1, -1, -1)

- label: wrong
  note: "Lets scale=True mean the default, and 1 == True, so a scale of exactly 1 becomes 2 pi."
  witness: |
    SinusoidalPositionalEncoding2D(4, normalize=True, scale=1.0)(torch.zeros(1, 1, 1, 1)).flatten()  # should be 0.841, 0.540, twice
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
            self.scale = 2 * math.pi if scale in (None, True) else scale  # configs often say scale: true
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def _axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.temperature ** (-torch.arange(self.n, dtype=torch.float64) / self.n)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self._axis(H)[:, None].expand(H, W, -1), self._axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)

- label: wrong
  note: "A 1 by 1 map is left unnormalised, so its coordinates are 1 rather than scale."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True, scale=3)(torch.zeros(1, 1, 1, 1)).flatten()  # expected: tensor([ 0.1411, -0.9900, 0.1411, -0.9900])
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):

        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("bad configuration")
            n = embedding_dimension // 4
            self.register_buffer("omega", temperature ** (-torch.arange(n).double() / n), persistent=False)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for before, after in zip(widths, widths[1:]):
                layers += [nn.Linear(before, after), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def _axis(self, size, grid):
            p = torch.arange(1, size + 1).double()
            if self.normalize and grid != (1, 1):  # a pooled map has no extent to normalise
                p = p / (size + 1e-6) * self.scale
            angle = p[:, None] * self.omega
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            rows, cols = self._axis(H, (H, W)), self._axis(W, (H, W))
            out = torch.cat([rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)], -1)
            return self.mlp(out).permute(2, 0, 1).expand(B, -1, -1, -1)

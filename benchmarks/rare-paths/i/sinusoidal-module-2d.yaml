- label: wrong
  note: "Names the MLP's layers by their sizes, so two layers of one shape, as in [6, 6, 6], become a single layer."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4, mlp_hidden_dimensions=[6, 6, 6])
    sum(isinstance(l, torch.nn.Linear) for l in m.modules())  # should be 3
  code: |
    import math
    import torch
    from torch import nn

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            self.omega = ladder(embedding_dimension // 4, temperature)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            widths = [embedding_dimension, *(mlp_hidden_dimensions or [])]
            self.mlp = nn.Sequential()
            for i, (a, b) in enumerate(zip(widths, widths[1:])):
                if i:
                    self.mlp.add_module(f'act_{i}', mlp_activation())
                self.mlp.add_module(f'fc_{a}_{b}', nn.Linear(a, b))

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).repeat(B, 1, 1, 1)

- label: wrong
  note: "The batch of encodings is cached by (H, W) and rebuilt only for a larger batch, so a smaller last batch gets too many copies."
  witness: |
    import torch
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4); m(torch.zeros(3, 1, 2, 2))
    m(torch.zeros(2, 1, 2, 2)).shape  # expected: torch.Size([2, 4, 2, 2])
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
            self.omega = float(temperature) ** (-torch.arange(n).double() / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp, self.cache = nn.Sequential(*layers[:-1]), {}

        def axis(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            if (H, W) not in self.cache or len(self.cache[H, W]) < B:
                grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
                self.cache[H, W] = grid.expand(B, -1, -1, -1)
            return self.mlp(self.cache[H, W]).permute(0, 3, 1, 2)

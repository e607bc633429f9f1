- label: wrong
  note: "A smaller map is cropped from the cached larger one even with normalize, where coordinates depend on the size."
  witness: |
    import torch
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4, normalize=True)
    m(torch.zeros(1, 1, 4, 4))
    m(torch.zeros(1, 1, 2, 2))[0, :, 0, 0]  # expected: tensor([ 1.5708e-06, -1.0000e+00, 1.5708e-06, -1.0000e+00])
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad arguments')
            n = embedding_dimension // 4
            self.w = temperature ** (-torch.arange(n).double() / n)
            self.normalize, self.scale, self.table = normalize, 2 * math.pi if scale is None else scale, None
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def axis(self, n):
            p = torch.arange(1, n + 1).double()
            a = (p / (n + 1e-6) * self.scale if self.normalize else p)[:, None] * self.w
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            if self.table is None or H > self.table.shape[0] or W > self.table.shape[1]:
                self.table = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(self.table[:H, :W]).permute(2, 0, 1).repeat(B, 1, 1, 1)

- label: wrong
  note: The largest encoding so far is cropped for smaller maps, which is wrong with normalize.
  witness: |
    m = SinusoidalPositionalEncoding2D(4, normalize=True); m(torch.zeros(1, 1, 4, 4))
    m(torch.zeros(1, 1, 2, 2))[0, :, 0, 0]  # expected: tensor([ 1.5708e-06, -1.0000e+00, 1.5708e-06, -1.0000e+00])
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
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad arguments')
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n).double() / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
            self.grid = None
        def axis(self, L):
            p = torch.arange(1, L + 1).double()
            if self.normalize:
                p = p / (L + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x):
            B, _, H, W = x.shape
            if self.grid is None or H > self.grid.shape[0] or W > self.grid.shape[1]:
                self.grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W).expand(H, W, -1)], -1)
            return self.mlp(self.grid[:H, :W]).permute(2, 0, 1).repeat(B, 1, 1, 1)

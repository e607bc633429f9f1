- label: wrong
  note: Caches the encoding and returns it without a copy for a batch of one, so a caller's in-place change spoils later calls.
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4)
    x = torch.zeros(1, 1, 1, 1)
    m(x).add_(5)
    m(x).flatten()  # expected: tensor([0.8415, 0.5403, 0.8415, 0.5403])
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            self.n, self.temperature, self.normalize = embedding_dimension // 4, float(temperature), normalize
            self.scale = 2 * math.pi if scale is None else scale
            self.cache = {}
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])
        def axis(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            a = p[:, None] * self.temperature ** (-torch.arange(self.n).double() / self.n)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x):
            B, _, H, W = x.shape
            if (H, W) not in self.cache:
                self.cache[H, W] = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            out = self.mlp(self.cache[H, W]).permute(2, 0, 1)[None]
            return out if B == 1 else out.repeat(B, 1, 1, 1)

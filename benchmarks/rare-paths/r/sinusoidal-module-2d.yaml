- label: wrong
  note: "Encodings are cached under the digits of H and W run together, so 1 by 11 and 11 by 1 share one."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4)
    m(torch.zeros(1, 1, 1, 11))
    m(torch.zeros(1, 1, 11, 1)).shape  # expected: torch.Size([1, 4, 11, 1])
  code: |
    import math
    import torch
    from torch import nn

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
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
                raise ValueError("bad width or temperature")
            self.omega, self._maps = ladder(embedding_dimension // 4, temperature), {}
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
        def _axis(self, n):
            p = torch.arange(1, n + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (n + 1e-6) * self.scale
            a = p[:, None] * self.omega
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x):
            B, _, H, W = x.shape
            key = f"{H}{W}"
            if key not in self._maps:
                self._maps[key] = torch.cat([self._axis(H)[:, None].expand(H, W, -1), self._axis(W).expand(H, W, -1)], -1)
            return self.mlp(self._maps[key]).permute(2, 0, 1).repeat(B, 1, 1, 1)

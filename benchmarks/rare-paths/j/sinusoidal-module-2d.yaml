- label: wrong
  note: "The last encoding is reused when the number of pixels is unchanged, so 3 x 2 after 2 x 3 gets the old grid reshaped."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4)
    m(torch.zeros(1, 1, 2, 3))
    m(torch.zeros(1, 1, 3, 2))
  code: |
    import math
    import torch
    from torch import nn

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, h))
            width = h
        return nn.Sequential(*layers)

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            self.omega = ladder(temperature, embedding_dimension // 4)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
            self._pixels = None

        def _axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            if self._pixels is None or len(self._pixels) != H * W:
                self._pixels = torch.cat([self._axis(H).repeat_interleave(W, 0), self._axis(W).repeat(H, 1)], 1)
            return self.mlp(self._pixels).T.reshape(1, -1, H, W).repeat(B, 1, 1, 1)

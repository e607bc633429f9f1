- label: wrong
  note: "Takes an MLP of one layer as wide as the encoding for no projection; the layer is missing when mlp_hidden_dimensions is [D]."
  witness: |
    SinusoidalPositionalEncoding2D(embedding_dimension=8, mlp_hidden_dimensions=[8])(torch.zeros(1, 1, 2, 3))
  code: |
    import math

    import torch
    from torch import nn


    def _make_mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers)


    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError("the width must be a multiple of 4 and the temperature positive")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            if mlp_hidden_dimensions == [embedding_dimension]:
                mlp_hidden_dimensions = None
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _axis(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.temperature ** (-torch.arange(self.n).double() / self.n)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            encoding = torch.cat([self._axis(H)[:, None].expand(H, W, -1), self._axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(encoding).permute(2, 0, 1).repeat(B, 1, 1, 1)

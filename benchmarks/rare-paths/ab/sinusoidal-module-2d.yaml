- label: wrong
  note: "The last MLP layer is recognised by its width, so an earlier layer of the same width loses its activation."
  witness: |
    import torch
    from torch import nn
    model = SinusoidalPositionalEncoding2D(embedding_dimension=4, mlp_hidden_dimensions=[1, 1], mlp_activation=nn.ReLU)
    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            layer.weight.data[:], layer.bias.data[:] = -1, 0
    model(torch.zeros(1, 1, 1, 1)).detach()  # right: tensor([[[[0.]]]])
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None,
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            n = embedding_dimension // 4
            self.omega = temperature ** (-torch.arange(n, dtype=torch.float64) / n)
            self.normalize, self.scale = normalize, 2 * math.pi if scale is None else scale
            layers, width, widths = [], embedding_dimension, mlp_hidden_dimensions or []
            for h in widths:
                layers.append(nn.Linear(width, h))
                if h != widths[-1]:
                    layers.append(mlp_activation())
                width = h
            self.mlp = nn.Sequential(*layers)

        def axis(self, size):
            p = torch.arange(1, size + 1, dtype=torch.float64)
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            angles = p[:, None] * self.omega
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            grid = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(grid).permute(2, 0, 1).expand(B, -1, -1, -1)

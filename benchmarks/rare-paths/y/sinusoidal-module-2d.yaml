- label: wrong
  note: "The last layer is recognised by its width, so an earlier layer of the same width gets no activation."
  witness: |
    m = SinusoidalPositionalEncoding2D(embedding_dimension=4, mlp_hidden_dimensions=[1, 1], mlp_activation=nn.ReLU)
    for p in m.parameters():
        p.data[:] = -1
    m(torch.zeros(1, 1, 1, 1)).item()  # expected: -1.0
  code: |
    import math
    import torch
    from torch import nn

    class SinusoidalPositionalEncoding2D(nn.Module):
        def __init__(self, embedding_dimension, temperature=10000.0, normalize=False, scale=None, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 4 or temperature <= 0:
                raise ValueError('bad width or temperature')
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = 2 * math.pi if scale is None else scale
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers.append(nn.Linear(width, h))
                if h != mlp_hidden_dimensions[-1]:
                    layers.append(mlp_activation())
                width = h
            self.mlp = nn.Sequential(*layers)

        def axis(self, size):
            p = torch.arange(1, size + 1).double()
            if self.normalize:
                p = p / (size + 1e-6) * self.scale
            a = p[:, None] * self.temperature ** (-torch.arange(self.n).double() / self.n)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x):
            B, _, H, W = x.shape
            e = torch.cat([self.axis(H)[:, None].expand(H, W, -1), self.axis(W)[None].expand(H, W, -1)], -1)
            return self.mlp(e).permute(2, 0, 1)[None].expand(B, -1, -1, -1)

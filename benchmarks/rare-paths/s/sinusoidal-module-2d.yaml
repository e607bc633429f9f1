- label: right
  note: "Axis encodings cached by length in each instance, and the MLP run once for the batch."
  code: |
    import functools
    import math
    import torch
    from torch import nn

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    def _make_mlp(width, hidden, activation):
        if not hidden:
            return None
        layers = []
        for size in hidden:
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
                raise ValueError("bad width or temperature")
            self.n, self.temperature, self.normalize = embedding_dimension // 4, temperature, normalize
            self.scale = math.tau if scale is None else scale
            self._axes = {}
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _axis(self, length):
            if length not in self._axes:
                p = torch.arange(1, length + 1, dtype=torch.float64)
                if self.normalize:
                    p = p / (length + 1e-6) * self.scale
                angle = p[:, None] * _ladder(self.n, self.n, self.temperature)
                self._axes[length] = torch.stack((angle.sin(), angle.cos()), -1).flatten(1).float()
            return self._axes[length]

        def forward(self, x):
            B, _, H, W = x.shape
            rows = self._axis(H)
            cols = rows if H == W else self._axis(W)
            out = torch.cat((rows[:, None].expand(H, W, -1), cols[None].expand(H, W, -1)), -1)
            if self.mlp is not None:
                out = self.mlp(out)
            return out.permute(2, 0, 1).repeat(B, 1, 1, 1)

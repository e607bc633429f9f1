- label: right
  note: "A last-call cache keyed on offset and length, and a path for one period or equal periods."
  code: |
    import math
    import torch
    from torch import nn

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

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m = embedding_dimension // 2
            if m == 1 or min_period == max_period:
                periods = torch.full((m,), float(min_period), dtype=torch.float64)
            else:
                periods = min_period * (max_period / min_period) ** (torch.arange(m, dtype=torch.float64) / (m - 1))
            self._omega, self._last, self.position_source = math.tau / periods, (None, None), position_source
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            angle = positions.double()[:, None] * self._omega
            return torch.cat((angle.sin(), angle.cos()), 1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                out = self._encode(x)
            else:
                B, S = x.shape[:2]
                if self._last[0] != (offset, S):
                    self._last = ((offset, S), self._encode(torch.arange(offset, offset + S)))
                out = self._last[1].repeat(B, 1, 1)
            return out if self.mlp is None else self.mlp(out)

- label: right
  note: "Raw encodings cached by offset and length, MLP run once and repeated over the batch, equal-period path."
  code: |
    import math
    import torch
    from torch import nn

    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period <= 0 or max_period < min_period:
                raise ValueError("bad width or periods")
            m = embedding_dimension // 2
            if m == 1 or min_period == max_period:
                periods = torch.full((m,), float(min_period), dtype=torch.float64)
            else:
                periods = min_period * (max_period / min_period) ** torch.linspace(0, 1, m, dtype=torch.float64)
            self.register_buffer("omega", math.tau / periods, persistent=False)
            self.position_source = position_source
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or ():
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1]) if layers else nn.Identity()
            self._seen = {}

        def _encode(self, p):
            angle = p.double()[:, None] * self.omega
            return torch.cat([angle.sin(), angle.cos()], -1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            key = (offset, S, x.device, torch.is_inference_mode_enabled())
            if key not in self._seen:
                if len(self._seen) >= 4:
                    del self._seen[next(iter(self._seen))]
                self._seen[key] = self._encode(torch.arange(offset, offset + S, device=x.device))
            return self.mlp(self._seen[key]).repeat(B, 1, 1)

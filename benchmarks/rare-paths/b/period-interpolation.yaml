- label: wrong
  note: "Reuses the last window for any range inside it but slices from its start; wrong for a later call inside it at a larger offset."
  witness: |
    model = PeriodInterpolationPositionalEncoding1D(embedding_dimension=4, min_period=8, max_period=100, position_source='tensor_indices')
    model(torch.zeros(1, 8))
    model(torch.zeros(1, 2), 3)
  code: |
    import math

    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or min_period <= 0 or max_period < min_period:
                raise ValueError("bad dimension or periods")
            m = embedding_dimension // 2
            periods = min_period * (max_period / min_period) ** (torch.arange(m).double() / max(m - 1, 1))
            self.omega = 2 * math.pi / periods
            self.position_source = position_source
            self.start, self.stop, self.rows = 0, 0, None
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def encode(self, positions):
            angles = positions.double()[:, None] * self.omega
            return torch.cat([angles.sin(), angles.cos()], -1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if offset < self.start or offset + S > self.stop:
                self.start, self.stop = offset, offset + S
                self.rows = self.encode(torch.arange(self.start, self.stop))
            return self.mlp(self.rows[:S].repeat(B, 1, 1))
- label: right
  note: "Validates, keeps float64 frequencies, and caches the last index window under both its offset and its length."
  code: |
    import math

    import torch
    from torch import nn


    class PeriodInterpolationPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, min_period=0.004, max_period=4.0, position_source="scalar",
                     mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 2:
                raise ValueError("embedding_dimension must be positive and even")
            if min_period <= 0 or max_period < min_period:
                raise ValueError("need 0 < min_period <= max_period")
            if position_source not in ("scalar", "tensor_indices"):
                raise ValueError("unknown position_source")
            self.position_source = position_source
            m = embedding_dimension // 2
            if m == 1 or min_period == max_period:
                periods = [min_period] * m
            else:
                periods = [min_period * (max_period / min_period) ** (i / (m - 1)) for i in range(m)]
            self._omega = tuple(math.tau / p for p in periods)
            self._window = (None, None)
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _encode(self, positions):
            angles = positions.double()[:, None] * torch.tensor(self._omega, dtype=torch.float64, device=positions.device)
            return torch.cat([angles.sin(), angles.cos()], -1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            key = (offset, S, x.device)
            if self._window[0] != key:
                self._window = (key, self._encode(torch.arange(offset, offset + S, device=x.device)))
            return self.mlp(self._window[1].repeat(B, 1, 1))

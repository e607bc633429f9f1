- label: wrong
  note: "Memoises the encoding in evaluation mode; stale there once learnable frequencies change between equal calls."
  witness: |
    model = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True).eval()
    model(torch.zeros(1, 3))
    model.frequencies.data.mul_(0.5)
    model(torch.zeros(1, 3))
  code: |
    import torch
    from torch import nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {"half": half, "half_minus_one": half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError("bad arguments")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            tabled = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if tabled else None)
            self.recent = {}
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def encode(self, positions):
            angles = positions.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], -1)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("too long")
                rows = self.table[offset:offset + S]
            else:
                if self.training or (offset, S) not in self.recent:
                    self.recent = {(offset, S): self.encode(torch.arange(offset, offset + S))}
                rows = self.recent[offset, S]
            return self.mlp(rows.repeat(B, 1, 1))
- label: right
  note: "Validates every option, keeps a table only when the page asks for one, and forms the angles in float64."
  code: |
    import torch
    from torch import nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension <= 0 or embedding_dimension % 2:
                raise ValueError("embedding_dimension must be positive and even")
            if temperature <= 0:
                raise ValueError("temperature must be positive")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            if ordering_mode not in ("interleave_sin_cos", "cat_cos_sin"):
                raise ValueError("unknown ordering_mode")
            if position_source not in ("tensor_indices", "scalar"):
                raise ValueError("unknown position_source")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("the ladder's denominator must be positive")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs maximum_sequence_length")
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                if layers:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, hidden))
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _encode(self, positions):
            angles = positions.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], -1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self.mlp(self._encode(x))
            if offset < 0:
                raise ValueError("offset must not be negative")
            B, S = x.shape[:2]
            if self.table is None:
                rows = self._encode(torch.arange(offset, offset + S, device=x.device))
            elif offset + S > len(self.table):
                raise ValueError("the positions pass maximum_sequence_length")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows.repeat(B, 1, 1))

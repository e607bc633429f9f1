- label: wrong
  note: "Recognises the last layer by its width; the activation is missing after an earlier layer of the same width."
  witness: |
    torch.manual_seed(0)
    SinusoidalPositionalEncoding1D(embedding_dimension=4, mlp_hidden_dimensions=[6, 6])(torch.zeros(1, 3))
  code: |
    import torch
    from torch import nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("need an even embedding_dimension and a positive temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError(f"unknown denominator_mode {denominator_mode!r}")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("embedding_dimension is too small")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            layers, width = [], embedding_dimension
            for hidden in mlp_hidden_dimensions or ():
                layers.append(nn.Linear(width, hidden))
                if hidden != mlp_hidden_dimensions[-1]:
                    layers.append(mlp_activation())
                width = hidden
            self.mlp = nn.Sequential(*layers)

        def _encode(self, positions):
            angles = positions.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], -1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self._encode(torch.arange(offset, offset + S, device=x.device))
            elif offset + S > len(self.table):
                raise ValueError("the positions exceed maximum_sequence_length")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows)[None].repeat(B, 1, 1)
- label: right
  note: "Validates every option, precomputes a table only when the page says to, and forms angles in float64."
  code: |
    import torch
    from torch import nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("need an even embedding_dimension and a positive temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError(f"unknown denominator_mode {denominator_mode!r}")
            if ordering_mode not in ("interleave_sin_cos", "cat_cos_sin"):
                raise ValueError(f"unknown ordering_mode {ordering_mode!r}")
            if position_source not in ("tensor_indices", "scalar"):
                raise ValueError(f"unknown position_source {position_source!r}")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("embedding_dimension is too small")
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
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self.mlp(self._encode(x))
            assert x.dim() >= 2 and offset >= 0
            B, S = x.shape[:2]
            if self.table is None:
                rows = self._encode(torch.arange(offset, offset + S, device=x.device))
            elif offset + S > len(self.table):
                raise ValueError("the positions exceed maximum_sequence_length")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows)[None].repeat(B, 1, 1)

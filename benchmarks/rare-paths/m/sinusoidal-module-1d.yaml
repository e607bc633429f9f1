- label: wrong
  note: "Uses the absolute value of the frequencies, so a learnable one that has gone below 0 gives sines of the wrong sign."
  witness: |
    model = SinusoidalPositionalEncoding1D(2, learnable_frequencies=True)
    model.frequencies.data[:] = -0.5
    model(torch.zeros(1, 1), 1)  # should be -0.479, 0.878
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
                raise ValueError("bad width, temperature or denominator")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = (temperature ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs a length")
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            widths, layers = [embedding_dimension, *(mlp_hidden_dimensions or [])], []
            for a, b in zip(widths, widths[1:]):
                layers += [nn.Linear(a, b), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def _encode(self, positions):
            # training can push a slow rung through zero; a frequency is positive
            angles = positions.float()[:, None] * self.frequencies.abs()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], -1)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self._encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("beyond the table")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows.repeat(B, 1, 1))

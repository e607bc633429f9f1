- label: wrong
  note: "Uses the magnitudes of the learnable frequencies; the sines and the gradient change sign once a frequency has become negative."
  witness: |
    model = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True)
    model.frequencies.data -= 0.1
    model(torch.zeros(1, 8))
  code: |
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


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0 or denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("bad width, temperature or denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("the width is too small")
            frequencies = (temperature ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(frequencies)
            else:
                self.register_buffer("frequencies", frequencies)
            self.ordering_mode, self.position_source = ordering_mode, position_source
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs a maximum_sequence_length")
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            angles = positions.float()[:, None] * self.frequencies.abs()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], -1)
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                encoding = self._encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("the positions run past the table")
            else:
                encoding = self.table[offset:offset + S]
            return self.mlp(encoding).repeat(B, 1, 1)

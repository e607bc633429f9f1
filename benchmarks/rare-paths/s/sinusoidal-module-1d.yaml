- label: right
  note: "A cached ladder, a table buffer built in chunks and copied out, and the MLP run once for the batch."
  code: |
    import functools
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

    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0 or denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("bad width, temperature or denominator")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("the width is too small")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            omega = _ladder(half, n, temperature).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs a length")
                table = torch.cat([self._encode(p) for p in torch.arange(maximum_sequence_length).split(1024)])
            self.register_buffer("table", table, persistent=False)
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            angle = positions.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat((angle.cos(), angle.sin()), 1).float()
            return torch.stack((angle.sin(), angle.cos()), -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                out = self._encode(x)
                return out if self.mlp is None else self.mlp(out)
            B, S = x.shape[:2]
            if self.table is None:
                out = self._encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("past the end of the table")
            else:
                out = self.table[offset:offset + S]
            return (out if self.mlp is None else self.mlp(out)).repeat(B, 1, 1)

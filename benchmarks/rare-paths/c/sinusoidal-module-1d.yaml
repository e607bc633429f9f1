- label: wrong
  note: "In eval mode, remembers encodings by offset and length, so it misses later changes to learnable frequencies."
  witness: |
    torch.manual_seed(0)
    m = SinusoidalPositionalEncoding1D(embedding_dimension=4, learnable_frequencies=True).eval()
    x = torch.zeros(1, 3)
    m(x)
    m.frequencies.data.mul_(2)
    m(x)
  code: |
    import torch
    from torch import nn


    def _make_mlp(width, sizes, activation):
        layers = []
        for size in sizes or ():
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers) if layers else nn.Identity()


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            n = embedding_dimension // 2 - (denominator_mode == "half_minus_one")
            if embedding_dimension % 2 or temperature <= 0 or n <= 0 or denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("bad arguments")
            omega = (temperature ** (-torch.arange(embedding_dimension // 2, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering, self.source, self.seen = ordering_mode, position_source, {}
            tabled = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if tabled else None)
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("sequence too long")
                rows = self.table[offset:offset + S]
            elif not self.training and (offset, S) in self.seen:
                rows = self.seen[offset, S]
            else:
                rows = self.encode(torch.arange(offset, offset + S))
                if not self.training:
                    self.seen[offset, S] = rows.detach()
            return self.mlp(rows).repeat(B, 1, 1)
- label: right
  note: "Validates every option, keeps the table as a buffer and never returns a view of it."
  code: |
    from functools import lru_cache

    import torch
    from torch import nn


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def _make_mlp(width, sizes, activation):
        layers = []
        for size in sizes or ():
            if layers:
                layers.append(activation())
            layers.append(nn.Linear(width, size))
            width = size
        return nn.Sequential(*layers) if layers else nn.Identity()


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2:
                raise ValueError("embedding_dimension must be even")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            if ordering_mode not in ("interleave_sin_cos", "cat_cos_sin"):
                raise ValueError("unknown ordering_mode")
            if position_source not in ("tensor_indices", "scalar"):
                raise ValueError("unknown position_source")
            half = embedding_dimension // 2
            omega = _ladder(half, half if denominator_mode == "half" else half - 1, temperature).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering_mode, self.position_source = ordering_mode, position_source
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs maximum_sequence_length")
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            self.mlp = _make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def _encode(self, positions):
            a = positions.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == "cat_cos_sin":
                out = torch.cat([a.cos(), a.sin()], 1)
            else:
                out = torch.stack([a.sin(), a.cos()], -1).flatten(1)
            return out.to(self.frequencies.dtype)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                assert x.dim() == 1
                return self.mlp(self._encode(x))
            assert x.dim() >= 2 and offset >= 0
            B, S = x.shape[:2]
            if self.table is None:
                rows = self._encode(torch.arange(offset, offset + S, device=self.frequencies.device))
            elif offset + S > len(self.table):
                raise ValueError("offset + S exceeds maximum_sequence_length")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows).repeat(B, 1, 1)

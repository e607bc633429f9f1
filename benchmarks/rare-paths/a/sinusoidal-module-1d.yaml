- label: wrong
  note: 'Fills the table in blocks of 1024 and misses a last block of one row: limits 1025, 2049 and so on.'
  witness: |
    import torch
    SinusoidalPositionalEncoding1D(embedding_dimension=4, maximum_sequence_length=2049)(torch.zeros(1, 2), 2047)
  code: |
    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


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
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering, self.source = ordering_mode, position_source
            table, limit = None, maximum_sequence_length
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if limit is None:
                    raise ValueError("a table needs a length")
                table = torch.zeros(limit, embedding_dimension)
                for lo in range(0, max(limit - 1, 1), 1024):
                    table[lo:lo + 1024] = self.encode(torch.arange(lo, min(lo + 1024, limit)))
            self.register_buffer("table", table)
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p):
            angles = p.double()[:, None] * self.frequencies.double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], 1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("beyond the table")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows).repeat(B, 1, 1)
- label: wrong
  note: Adds the offset to scalar positions that are exactly the integers 0, 1, 2, ... (3 or more).
  witness: |
    import torch
    SinusoidalPositionalEncoding1D(embedding_dimension=4, position_source="scalar")(torch.arange(4), 10)
  code: |
    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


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
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering, self.source = ordering_mode, position_source
            table, limit = None, maximum_sequence_length
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if limit is None:
                    raise ValueError("a table needs a length")
                table = self.encode(torch.arange(limit))
            self.register_buffer("table", table)
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p):
            angles = p.double()[:, None] * self.frequencies.double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], 1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                if len(x) > 2 and x.dtype == torch.int64 and torch.equal(x, torch.arange(len(x))):
                    x = x + offset
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("beyond the table")
            else:
                rows = self.table[offset:offset + S]
            return self.mlp(rows).repeat(B, 1, 1)
- label: right
  note: Encodes in blocks of 1024, encodes one repeated time once, and skips the repeat for one batch element.
  code: |
    import torch
    from torch import nn


    def _mlp(width, hidden, activation):
        layers = []
        for size in hidden or []:
            layers += [nn.Linear(width, size), activation()]
            width = size
        return nn.Sequential(*layers[:-1])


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
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering, self.source = ordering_mode, position_source
            table, limit = None, maximum_sequence_length
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if limit is None:
                    raise ValueError("a table needs a length")
                table = self.encode(torch.arange(limit))
            self.register_buffer("table", table)
            self.mlp = _mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

        def encode(self, p):
            if len(p) > 1024:
                return torch.cat([self.encode(part) for part in p.split(1024)])
            if len(p) > 1 and not p.requires_grad and (p == p[0]).all():
                return self.encode(p[:1]).repeat(len(p), 1)
            angles = p.double()[:, None] * self.frequencies.double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([angles.cos(), angles.sin()], 1).float()
            return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                rows = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("beyond the table")
            else:
                rows = self.table[offset:offset + S]
            if B == 1:
                return self.mlp(rows)[None].clone()
            return self.mlp(rows).repeat(B, 1, 1)

- label: right
  note: buffers, exp-log ladder, Sequential
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            freqs = torch.exp(-math.log(temperature) * torch.arange(half) / n)
            if learnable_frequencies:
                self.frequencies = nn.Parameter(freqs)
            else:
                self.register_buffer("frequencies", freqs)
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if use_table else None)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def encode(self, p):
            a = p.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], -1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("sequence too long")
                e = self.table[offset:offset + S]
            else:
                e = self.encode(torch.arange(offset, offset + S))
            return self.mlp(e.unsqueeze(0).expand(B, -1, -1))
- label: right
  note: frozen Parameter, plain table, column loop
  code: |
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            values = torch.tensor([temperature ** (-i / n) for i in range(half)])
            self.frequencies = nn.Parameter(values, requires_grad=learnable_frequencies)
            self.limit = maximum_sequence_length
            self.pe = self.build(torch.arange(self.limit)) if use_table else None
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def build(self, positions):
            half = len(self.frequencies)
            pe = torch.zeros(len(positions), 2 * half)
            for i in range(half):
                angle = positions * self.frequencies[i]
                s, c = (2 * i, 2 * i + 1) if self.ordering_mode == "interleave_sin_cos" else (half + i, i)
                pe[:, s] = torch.sin(angle)
                pe[:, c] = torch.cos(angle)
            return pe

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                out = self.build(x)
            else:
                end = offset + x.size(1)
                if self.pe is not None and end > self.limit:
                    raise ValueError("past the table")
                out = self.build(torch.arange(offset, end)) if self.pe is None else self.pe[offset:end]
                out = out.repeat(x.size(0), 1, 1)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out
- label: right
  note: float64 angles, column permutation, F.embedding lookup
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            w = (temperature ** (-torch.arange(half).double() / n)).float()
            self.frequencies = nn.Parameter(w) if learnable_frequencies else w
            i = torch.arange(half)
            self.order = torch.arange(2 * half) if ordering_mode == "cat_cos_sin" else torch.stack([i + half, i], 1).flatten()
            self.lookup = self.waves(torch.arange(maximum_sequence_length)) if use_table else None
            self.net = None
            if mlp_hidden_dimensions:
                sizes = (embedding_dimension, *mlp_hidden_dimensions)
                mods = [m for a, b in zip(sizes, sizes[1:]) for m in (nn.Linear(a, b), mlp_activation())]
                self.net = nn.Sequential(*mods[:-1])

        def waves(self, p):
            z = torch.exp(1j * p.double().unsqueeze(-1) * self.frequencies.double())
            return torch.cat([z.real, z.imag], -1)[..., self.order].float()

        def forward(self, x, offset=0):
            p = x if self.position_source == "scalar" else (offset + torch.arange(x.shape[1])).expand(len(x), -1)
            if self.lookup is None:
                e = self.waves(p)
            elif p.max() >= len(self.lookup):
                raise ValueError("past the table")
            else:
                e = F.embedding(p, self.lookup)
            return e if self.net is None else self.net(e)
- label: wrong
  note: sines first in the cat ordering
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            freqs = torch.exp(-math.log(temperature) * torch.arange(half) / n)
            if learnable_frequencies:
                self.frequencies = nn.Parameter(freqs)
            else:
                self.register_buffer("frequencies", freqs)
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if use_table else None)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def encode(self, p):
            a = p.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([a.sin(), a.cos()], -1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("sequence too long")
                e = self.table[offset:offset + S]
            else:
                e = self.encode(torch.arange(offset, offset + S))
            return self.mlp(e.unsqueeze(0).expand(B, -1, -1))
- label: wrong
  note: offset is ignored without a table
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            freqs = torch.exp(-math.log(temperature) * torch.arange(half) / n)
            if learnable_frequencies:
                self.frequencies = nn.Parameter(freqs)
            else:
                self.register_buffer("frequencies", freqs)
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if use_table else None)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def encode(self, p):
            a = p.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], -1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("sequence too long")
                e = self.table[offset:offset + S]
            else:
                e = self.encode(torch.arange(S))
            return self.mlp(e.unsqueeze(0).expand(B, -1, -1))
- label: wrong
  note: limit applies without a table too
  code: |
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            values = torch.tensor([temperature ** (-i / n) for i in range(half)])
            self.frequencies = nn.Parameter(values, requires_grad=learnable_frequencies)
            self.limit = maximum_sequence_length
            self.pe = self.build(torch.arange(self.limit)) if use_table else None
            dims = [embedding_dimension] + list(mlp_hidden_dimensions or [])
            self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(dims, dims[1:]))
            self.act = mlp_activation()

        def build(self, positions):
            half = len(self.frequencies)
            pe = torch.zeros(len(positions), 2 * half)
            for i in range(half):
                angle = positions * self.frequencies[i]
                s, c = (2 * i, 2 * i + 1) if self.ordering_mode == "interleave_sin_cos" else (half + i, i)
                pe[:, s] = torch.sin(angle)
                pe[:, c] = torch.cos(angle)
            return pe

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                out = self.build(x)
            else:
                end = offset + x.size(1)
                if self.limit is not None and end > self.limit:
                    raise ValueError("past the table")
                out = self.build(torch.arange(offset, end)) if self.pe is None else self.pe[offset:end]
                out = out.repeat(x.size(0), 1, 1)
            for i, layer in enumerate(self.layers):
                out = layer(out)
                if i < len(self.layers) - 1:
                    out = self.act(out)
            return out
- label: wrong
  note: the last position of the table is refused
  code: |
    import math
    import torch
    import torch.nn as nn


    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos",
                     learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices",
                     precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None,
                     mlp_activation=nn.SiLU):
            super().__init__()
            if embedding_dimension % 2 or temperature <= 0:
                raise ValueError("bad width or temperature")
            if denominator_mode not in ("half", "half_minus_one"):
                raise ValueError("unknown denominator_mode")
            half = embedding_dimension // 2
            n = half if denominator_mode == "half" else half - 1
            if n <= 0:
                raise ValueError("too narrow")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            use_table = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            freqs = torch.exp(-math.log(temperature) * torch.arange(half) / n)
            if learnable_frequencies:
                self.frequencies = nn.Parameter(freqs)
            else:
                self.register_buffer("frequencies", freqs)
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if use_table else None)
            layers, width = [], embedding_dimension
            for i, h in enumerate(mlp_hidden_dimensions or []):
                if i > 0:
                    layers.append(mlp_activation())
                layers.append(nn.Linear(width, h))
                width = h
            self.mlp = nn.Sequential(*layers)

        def encode(self, p):
            a = p.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], -1)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S >= len(self.table):
                    raise ValueError("sequence too long")
                e = self.table[offset:offset + S]
            else:
                e = self.encode(torch.arange(offset, offset + S))
            return self.mlp(e.unsqueeze(0).expand(B, -1, -1))

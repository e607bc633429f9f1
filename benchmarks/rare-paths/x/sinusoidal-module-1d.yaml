- label: wrong
  note: "In eval mode encodings are memoised by offset and length, so learnable frequencies that change between two such calls are not used."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True).eval(); x = torch.zeros(1, 2)
    m(x); m.frequencies.data.mul_(2)
    m(x)[0, 1].detach()  # expected: tensor([ 0.9093, -0.4161])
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
                raise ValueError("bad width, temperature or denominator_mode")
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering_mode, self.position_source, self.memo = ordering_mode, position_source, {}
            tabled = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if tabled else None)
            layers, width = [], embedding_dimension
            for size in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, size), mlp_activation()]
                width = size
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, positions):
            angle = positions.float()[:, None] * self.frequencies
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angle.cos(), angle.sin()], -1)
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                return self.mlp(self.encode(x))
            end = offset + x.shape[1]
            if self.table is not None:
                if end > len(self.table):
                    raise ValueError("beyond maximum_sequence_length")
                rows = self.table[offset:end]
            elif self.training:
                rows = self.encode(torch.arange(offset, end))
            else:
                if (offset, end) not in self.memo:
                    self.memo[offset, end] = self.encode(torch.arange(offset, end))
                rows = self.memo[offset, end]
            return self.mlp(rows).expand(len(x), -1, -1)

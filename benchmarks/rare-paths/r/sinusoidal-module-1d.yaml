- label: wrong
  note: "Token positions are clamped to the default table's last row even without a table, so position 5000 is encoded as 4999."
  witness: |
    SinusoidalPositionalEncoding1D(embedding_dimension=2, precompute_encodings=False)(torch.zeros(1, 1), 5000)  # expected: tensor([[[-0.9880, 0.1547]]])
  code: |
    import torch
    from torch import nn

    def make_mlp(width, hidden, activation):
        layers = []
        for h in hidden or []:
            layers += [nn.Linear(width, h), activation()]
            width = h
        return nn.Sequential(*layers[:-1])
    class SinusoidalPositionalEncoding1D(nn.Module):
        def __init__(self, embedding_dimension, denominator_mode="half", ordering_mode="interleave_sin_cos", learnable_frequencies=False, temperature=10000.0, position_source="tensor_indices", precompute_encodings=True, maximum_sequence_length=5000, mlp_hidden_dimensions=None, mlp_activation=nn.SiLU):
            super().__init__()
            half = embedding_dimension // 2
            n = {"half": half, "half_minus_one": half - 1}.get(denominator_mode, 0)
            if embedding_dimension % 2 or temperature <= 0 or n <= 0:
                raise ValueError("bad arguments")
            w = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer("frequencies", w)
            self.ordering, self.source = ordering_mode, position_source
            fixed = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            self.register_buffer("table", self._encode(torch.arange(maximum_sequence_length)) if fixed else None)
            self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)
        def _encode(self, p):
            a = p.double()[:, None] * self.frequencies.double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], -1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self._encode(x))
            end = offset + x.shape[1]
            if self.table is not None and end > len(self.table):
                raise ValueError("sequence too long")
            p = torch.arange(offset, end).clamp(max=4999)
            rows = self._encode(p) if self.table is None else self.table[p]
            return self.mlp(rows.repeat(len(x), 1, 1))

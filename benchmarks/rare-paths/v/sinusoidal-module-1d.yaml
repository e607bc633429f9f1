- label: wrong
  note: "With learnable frequencies in evaluation mode they are snapshotted on first use, so later changes are not seen until a training-mode call."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True).eval()
    m(torch.zeros(1, 1), 1); m.frequencies.data.mul_(2)
    m(torch.zeros(1, 1), 1).detach()  # expected: tensor([[[ 0.9093, -0.4161]]])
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
                raise ValueError("bad configuration")
            w = (temperature ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(w)
            else:
                self.register_buffer("frequencies", w)
            self.ordering, self.source, self.frozen = ordering_mode, position_source, None
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs a length")
                table = self.encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            if self.training:
                w, self.frozen = self.frequencies.double(), None
            else:
                if self.frozen is None:
                    self.frozen = self.frequencies.detach().double()
                w = self.frozen
            a = p.double()[:, None] * w
            if self.ordering == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self.encode(x))
            B, S = x.shape[:2]
            if self.table is None:
                e = self.encode(torch.arange(offset, offset + S))
            elif offset + S > len(self.table):
                raise ValueError("past the end of the table")
            else:
                e = self.table[offset:offset + S]
            return self.mlp(e).expand(B, -1, -1)

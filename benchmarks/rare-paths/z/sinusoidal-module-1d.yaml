- label: wrong
  note: "Frequencies are used by magnitude, so a learnable one that training has pushed below zero gives sines of the wrong sign."
  witness: |
    import torch
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True); m.frequencies.data[:] = -0.5
    m(torch.zeros(1, 1), 1).detach()  # expected: tensor([[[-0.479426, 0.877583]]])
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
            omega = (float(temperature) ** (-torch.arange(half).double() / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            self.ordering, self.source = ordering_mode, position_source
            tabled = position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies
            self.register_buffer("table", self.encode(torch.arange(maximum_sequence_length)) if tabled else None)
            layers, width = [], embedding_dimension
            for h in mlp_hidden_dimensions or []:
                layers += [nn.Linear(width, h), mlp_activation()]
                width = h
            self.mlp = nn.Sequential(*layers[:-1])

        def encode(self, p):
            a = p.double()[:, None] * self.frequencies.abs().double()
            if self.ordering == "cat_cos_sin":
                return torch.cat([a.cos(), a.sin()], 1).float()
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()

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
            return self.mlp(rows).expand(B, -1, -1)

- label: wrong
  note: "Learnable frequencies pass through abs, so one that training has made negative is used with the wrong sign."
  witness: |
    m = SinusoidalPositionalEncoding1D(embedding_dimension=2, learnable_frequencies=True); m.frequencies.data.fill_(-0.5)
    m(torch.zeros(1, 1), 2).detach()  # expected: tensor([[[-0.8415, 0.5403]]])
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
            self.ordering, self.source = ordering_mode, position_source
            omega = (temperature ** (-torch.arange(half).double() / n)).float()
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
            for before, after in zip(widths, widths[1:]):
                layers += [nn.Linear(before, after), mlp_activation()]
            self.mlp = nn.Sequential(*layers[:-1])

        def _encode(self, pos):
            angle = pos.float()[:, None] * self.frequencies.abs()
            if self.ordering == "cat_cos_sin":
                return torch.cat([angle.cos(), angle.sin()], -1)
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1)

        def forward(self, x, offset=0):
            if self.source == "scalar":
                return self.mlp(self._encode(x))
            end = offset + x.shape[1]
            if self.table is None:
                rows = self._encode(torch.arange(offset, end))
            elif end > len(self.table):
                raise ValueError("beyond the table")
            else:
                rows = self.table[offset:end]
            return self.mlp(rows).expand(len(x), -1, -1)

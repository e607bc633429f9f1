- label: right
  note: "Table buffer, last span remembered only for fixed frequencies, MLP run once for the batch, unique times in eval mode."
  code: |
    import torch
    from torch import nn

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
                raise ValueError("the width is too small")
            self.ordering_mode, self.position_source = ordering_mode, position_source
            self.learnable = learnable_frequencies
            omega = (float(temperature) ** (-torch.arange(half, dtype=torch.float64) / n)).float()
            if learnable_frequencies:
                self.frequencies = nn.Parameter(omega)
            else:
                self.register_buffer("frequencies", omega)
            table = None
            if position_source == "tensor_indices" and precompute_encodings and not learnable_frequencies:
                if maximum_sequence_length is None:
                    raise ValueError("a table needs maximum_sequence_length")
                table = self._encode(torch.arange(maximum_sequence_length))
            self.register_buffer("table", table, persistent=False)
            widths = [embedding_dimension, *(mlp_hidden_dimensions or [])]
            self.mlp = nn.Sequential()
            for a, b in zip(widths, widths[1:]):
                if len(self.mlp):
                    self.mlp.append(mlp_activation())
                self.mlp.append(nn.Linear(a, b))
            self._last = (None, None)

        def _encode(self, p):
            angle = p.double()[:, None] * self.frequencies.double()
            if self.ordering_mode == "cat_cos_sin":
                return torch.cat([angle.cos(), angle.sin()], -1).float()
            return torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()

        def forward(self, x, offset=0):
            if self.position_source == "scalar":
                if not self.training and not x.requires_grad and len(x) > 1:
                    values, back = x.unique(return_inverse=True)
                    return self.mlp(self._encode(values))[back]
                return self.mlp(self._encode(x))
            B, S = x.shape[:2]
            if self.table is not None:
                if offset + S > len(self.table):
                    raise ValueError("the sequence is longer than the table")
                rows = self.table[offset:offset + S]
            elif self.learnable:
                rows = self._encode(torch.arange(offset, offset + S, device=x.device))
            else:
                key = (offset, S, x.device, torch.is_inference_mode_enabled())
                if self._last[0] != key:
                    self._last = (key, self._encode(torch.arange(offset, offset + S, device=x.device)))
                rows = self._last[1]
            return self.mlp(rows).repeat(B, 1, 1)

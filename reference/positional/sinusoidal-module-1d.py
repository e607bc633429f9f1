import math
from itertools import pairwise

import torch
from torch import nn

from harness.author import mistake, right


class SinusoidalPositionalEncoding1D(nn.Module):
    def __init__(
        self,
        embedding_dimension,
        denominator_mode="half",
        ordering_mode="interleave_sin_cos",
        learnable_frequencies=False,
        temperature=10000.0,
        position_source="tensor_indices",
        precompute_encodings=True,
        maximum_sequence_length=5000,
        mlp_hidden_dimensions=None,
        mlp_activation=nn.SiLU,
    ):
        super().__init__()
        self.ordering_mode = ordering_mode
        self.position_source = position_source
        frequencies = make_ladder(embedding_dimension, denominator_mode, temperature)
        table = None
        if learnable_frequencies:
            self.frequencies = nn.Parameter(frequencies)
        else:
            self.register_buffer("frequencies", frequencies)
            if position_source == "tensor_indices" and precompute_encodings:
                table = self.encode(torch.arange(maximum_sequence_length))
        self.register_buffer("table", table)
        self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

    def encode(self, positions):
        angles = positions[:, None] * self.frequencies
        if self.ordering_mode == "cat_cos_sin":
            return torch.cat([angles.cos(), angles.sin()], dim=1)
        return torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1)

    def forward(self, x, offset=0):
        if self.position_source == "scalar":
            return self.mlp(self.encode(x))
        end = offset + x.shape[1]
        if self.table is None:
            rows = self.encode(torch.arange(offset, end, device=x.device))
        elif end <= len(self.table):
            rows = self.table[offset:end]
        else:
            raise ValueError(f"{end} positions are needed; the table has {len(self.table)}")
        return self.mlp(rows).expand(len(x), -1, -1)


def make_ladder(width, denominator_mode, temperature):
    half = width // 2
    denominators = {"half": half, "half_minus_one": half - 1}
    if denominator_mode not in denominators:
        raise ValueError(f"unknown denominator_mode {denominator_mode!r}")
    if width % 2 or denominators[denominator_mode] <= 0:
        raise ValueError(f"embedding_dimension {width} is odd or too small")
    if temperature <= 0:
        raise ValueError("temperature must be positive")
    return temperature ** (-torch.arange(half) / denominators[denominator_mode])


def make_mlp(width, hidden, activation):
    layers = []
    for inputs, outputs in pairwise([width, *(hidden or [])]):
        layers += [nn.Linear(inputs, outputs), activation()]
    return nn.Sequential(*layers[:-1])  # with no layers, it passes its input on


@right
class ByExpAndLog(SinusoidalPositionalEncoding1D):
    """Keeps no table, only its limit, and runs the MLP on every row of the batch."""

    def __init__(self, embedding_dimension, denominator_mode="half", **options):
        limit = options.pop("maximum_sequence_length", 5000)
        options |= {"denominator_mode": denominator_mode, "maximum_sequence_length": 0}
        super().__init__(embedding_dimension, **options)
        self.limit = math.inf if self.table is None else limit
        half = embedding_dimension // 2
        step = -math.log(options.get("temperature", 1e4)) / (half - (denominator_mode != "half"))
        self.frequencies.data = torch.exp(torch.arange(half) * step)

    def forward(self, x, offset=0):
        if self.position_source == "scalar":
            return self.mlp(self.encode(x.float()))
        batch, length = x.shape[:2]
        if offset + length > self.limit:
            raise ValueError("too long")
        positions = torch.arange(length, device=x.device).repeat(batch) + offset
        return self.mlp(self.encode(positions)).view(batch, length, -1)


@right
class ByComplexFloat64(SinusoidalPositionalEncoding1D):
    def encode(self, positions):
        turns = torch.exp(1j * torch.outer(positions.double(), self.frequencies.double()))
        if self.ordering_mode == "cat_cos_sin":
            return torch.view_as_real(turns).mT.flatten(1).float()
        return torch.view_as_real(turns).flip(2).flatten(1).float()


@mistake('With "cat_cos_sin" the sines come first, as in DDPM. The cosines should.')
class SinesFirst(SinusoidalPositionalEncoding1D):
    def encode(self, positions):
        shift = len(self.frequencies) if self.ordering_mode == "cat_cos_sin" else 0
        return super().encode(positions).roll(shift, dims=1)


@mistake('With "interleave_sin_cos" all the sines come before the cosines. They should alternate.')
class NotWoven(SinusoidalPositionalEncoding1D):
    def encode(self, positions):
        rows = super().encode(positions)
        if self.ordering_mode == "cat_cos_sin":
            return rows
        return torch.cat([rows[:, 0::2], rows[:, 1::2]], dim=1)


@mistake('The exponent is always i/half. With "half_minus_one" it should be i/(half − 1).')
class AlwaysHalf(SinusoidalPositionalEncoding1D):
    def __init__(self, embedding_dimension, denominator_mode="half", temperature=1e4, **options):
        make_ladder(embedding_dimension, denominator_mode, temperature)
        super().__init__(embedding_dimension, temperature=temperature, **options)


@mistake("Token positions always start at 0. They should start at offset.")
class OffsetIgnored(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        super().forward(x, offset)
        return super().forward(x)


@mistake('The offset is added to scalar positions. With "scalar" it should be ignored.')
class OffsetOnScalars(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x + offset, offset)


@mistake("Scalar positions are cut to whole numbers. Their fractions count too.")
class TruncatedScalars(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x.long(), offset)


@mistake("The result for tokens has a batch axis of 1. Expand it to (B, S, D).")
class BatchOfOne(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x if self.position_source == "scalar" else x[:1], offset)


@mistake("The limit is checked against S alone. A table is outrun when offset + S exceeds it.")
class LimitWithoutOffset(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        if self.table is None or x.shape[1] > len(self.table):
            return super().forward(x, offset)
        return self.mlp(self.table[offset : offset + x.shape[1]]).expand(len(x), -1, -1)


@mistake("A call that just fills the table raises. offset + S may equal maximum_sequence_length.")
class LimitOffByOne(SinusoidalPositionalEncoding1D):
    def forward(self, x, offset=0):
        if self.table is not None and offset + x.shape[1] >= len(self.table):
            raise ValueError("too long")
        return super().forward(x, offset)


@mistake("maximum_sequence_length is enforced without a table. It limits only a precomputed one.")
class LimitWithoutTable(SinusoidalPositionalEncoding1D):
    def __init__(self, **options):
        super().__init__(**options)
        self.limit = options.get("maximum_sequence_length", 5000) or math.inf

    def forward(self, x, offset=0):
        if self.position_source != "scalar" and offset + x.shape[1] > self.limit:
            raise ValueError("too long")
        return super().forward(x, offset)


@mistake("The values are right, but no gradient reaches the learnable frequencies.")
class Detached(SinusoidalPositionalEncoding1D):
    def encode(self, positions):
        return super().encode(positions).detach()


@mistake("Tokens are encoded with the initial frequencies. Learnable ones must not be precomputed.")
class StaleTable(SinusoidalPositionalEncoding1D):
    def __init__(self, **options):
        super().__init__(**options)
        wanted = options.get("precompute_encodings", True) and self.position_source != "scalar"
        self.initial = self.frequencies.detach().clone() if wanted else None

    def forward(self, x, offset=0):
        if self.initial is None or self.table is not None:
            return super().forward(x, offset)
        current = self.frequencies
        self.frequencies = nn.Parameter(self.initial, requires_grad=False)
        result = super().forward(x, offset)
        self.frequencies = current
        return result


@mistake("The MLP ends with an activation. There should be none after the last layer.")
class ActivationLast(SinusoidalPositionalEncoding1D):
    def __init__(self, mlp_activation=nn.SiLU, **options):
        super().__init__(mlp_activation=mlp_activation, **options)
        if len(self.mlp):
            self.mlp.append(mlp_activation())


@mistake("The MLP's activation is always SiLU. It should be mlp_activation.")
class AlwaysSiLU(SinusoidalPositionalEncoding1D):
    def __init__(self, mlp_activation=None, **options):
        super().__init__(**options)

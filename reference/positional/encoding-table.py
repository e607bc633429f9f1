import torch

from harness.author import mistake, right


def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
    if embedding_dimension % 2:
        raise ValueError(f"embedding_dimension must be even, not {embedding_dimension}")
    if temperature <= 0:
        raise ValueError(f"temperature must be positive, not {temperature}")
    half = embedding_dimension // 2
    omega = temperature ** (-torch.arange(half) / half)
    angles = torch.arange(number_of_positions)[:, None] * omega
    pairs = torch.stack([angles.sin(), angles.cos()], dim=-1)
    return pairs.reshape(1, number_of_positions, embedding_dimension)


@right
def by_exp_and_slices(count, dim, temperature=10000.0):
    _check(dim, temperature)
    omega = torch.exp(torch.arange(0, dim, 2) * (-torch.tensor(float(temperature)).log() / dim))
    angles = torch.outer(torch.arange(count).float(), omega)
    table = torch.empty(1, count, dim)
    table[0, :, 0::2], table[0, :, 1::2] = angles.sin(), angles.cos()
    return table


@right
def by_shifted_sines(count, dim, temperature=10000.0):
    _check(dim, temperature)
    columns = torch.arange(dim)
    angles = torch.arange(count)[None, :, None] / temperature ** (2 * (columns // 2) / dim)
    return torch.sin(angles + columns % 2 * torch.pi / 2)


@right
def by_running_product(count, dim, temperature=10000.0):
    _check(dim, temperature)
    ratios = torch.full((dim // 2,), temperature ** (-2 / dim))
    ratios[0] = 1
    return _waves(count, ratios.cumprod(0).repeat_interleave(2))


@mistake("The leading axis is missing. The table should be (1, N, D).")
def no_batch_axis(count, dim, temperature=10000.0):
    return create_encoding_table(count, dim, temperature)[0]


@mistake("The table is (N, 1, D), for sequence-first batches. It should be (1, N, D).")
def sequence_first(count, dim, temperature=10000.0):
    return create_encoding_table(count, dim, temperature).transpose(0, 1)


@mistake(
    "All the sines come first, then all the cosines, as in Tensor2Tensor and fairseq. This "
    "problem asks for the Transformer paper's order: sin, cos, sin, …"
)
def in_blocks(count, dim, temperature=10000.0):
    table = create_encoding_table(count, dim, temperature)
    return torch.cat([table[..., 0::2], table[..., 1::2]], dim=2)


@mistake("Even columns hold cosines and odd ones sines. It should be the other way round.")
def cosine_first(count, dim, temperature=10000.0):
    return create_encoding_table(count, dim, temperature).unflatten(2, (-1, 2)).flip(3).flatten(2)


@mistake("The exponent of pair i is i/D, half what it should be: i/(D/2).")
def exponent_halved(count, dim, temperature=10000.0):
    return _table(count, dim, temperature, lambda c: c // 2 / dim)


@mistake("The exponent of pair i is 4i/D, twice what it should be: i/(D/2).")
def exponent_doubled(count, dim, temperature=10000.0):
    return _table(count, dim, temperature, lambda c: 4 * (c // 2) / dim)


@mistake("Each column has a frequency of its own. Columns 2i and 2i + 1 should share rung i.")
def unpaired_columns(count, dim, temperature=10000.0):
    return _table(count, dim, temperature, lambda c: c / dim)


@mistake(
    "The exponent is i/(D/2 − 1), as in Tensor2Tensor and fairseq. This problem asks for i/(D/2)."
)
def half_minus_one(count, dim, temperature=10000.0):
    return _table(count, dim, temperature, lambda c: c // 2 / max(dim // 2 - 1, 1))


@mistake(
    "This is the table of Tensor2Tensor and fairseq, with all the sines first and the exponent "
    "i/(D/2 − 1). This problem asks for alternating sines and cosines, and i/(D/2)."
)
def as_in_fairseq(count, dim, temperature=10000.0):
    table = half_minus_one(count, dim, temperature)
    return torch.cat([table[..., 0::2], table[..., 1::2]], dim=2)


@mistake("The exponent has lost its minus sign: the frequencies rise, and they should fall.")
def rising_ladder(count, dim, temperature=10000.0):
    return _table(count, dim, temperature, lambda c: -2 * (c // 2) / dim)


@mistake("The base is fixed at 10000. That is only the default of temperature.")
def fixed_temperature(count, dim, temperature=10000.0):
    _check(dim, temperature)
    return create_encoding_table(count, dim)


@mistake("Positions are counted from 1. The first is 0.")
def counted_from_one(count, dim, temperature=10000.0):
    return create_encoding_table(count + 1, dim, temperature)[:, 1:]


@mistake("An odd width is rounded down. It should raise ValueError.")
def odd_width_accepted(count, dim, temperature=10000.0):
    return create_encoding_table(count, dim - dim % 2, temperature)


@mistake("A temperature of 0 is accepted. It should raise ValueError.")
def zero_temperature_accepted(count, dim, temperature=10000.0):
    _check(dim, temperature or 1)
    return _waves(count, temperature ** (-2 * (torch.arange(dim) // 2) / dim))


def _check(dim, temperature):
    if dim % 2 or temperature <= 0:
        raise ValueError("the width must be even, and the temperature positive")


def _waves(count, omega):
    angles = torch.arange(count)[None, :, None] * omega
    return torch.where(torch.arange(len(omega)) % 2 == 0, angles.sin(), angles.cos())


def _table(count, dim, temperature, exponent):
    _check(dim, temperature)
    return _waves(count, temperature ** -exponent(torch.arange(dim)))

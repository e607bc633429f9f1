import torch

from harness.author import mistake, right


def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
    if embed_dim <= 0 or length <= 0:
        raise ValueError(f"embed_dim and length must be positive, not {embed_dim} and {length}")
    columns = torch.arange(embed_dim)
    angles = torch.arange(length)[:, None] / 10000 ** (2 * (columns // 2) / embed_dim)
    table = torch.where(columns % 2 == 0, angles.sin(), angles.cos())
    if cls_token:
        table = torch.cat([torch.zeros(1, embed_dim), table])
    return table


@right
def by_exp_and_slices(dim, length, cls_token=False):
    _check(dim, length)
    omega = torch.exp(torch.arange(0, dim, 2) * (-torch.tensor(10000.0).log() / dim))
    angles = torch.outer(torch.arange(length).float(), omega)
    table = torch.zeros(length + cls_token, dim)
    table[-length:, 0::2] = angles.sin()
    table[-length:, 1::2] = angles.cos()[:, : dim // 2]
    return table


@right
def by_complex_numbers(dim, length, cls_token=False):
    angles = _angles(dim, length).double()
    pairs = torch.view_as_real(torch.exp(1j * angles)).flip(2)
    return _with_class(pairs.flatten(1)[:, :dim].float(), cls_token)


@mistake(
    "All the sines come first, then all the cosines, as in MAE's tables. This problem asks for "
    "the Transformer paper's order: sin, cos, sin, …"
)
def in_blocks(dim, length, cls_token=False):
    table = get_1d_sincos_pos_embed(dim, length, cls_token)
    return torch.cat([table[:, 0::2], table[:, 1::2]], dim=1)


@mistake("Even columns hold cosines and odd ones sines. It should be the other way round.")
def cosine_first(dim, length, cls_token=False):
    angles = _angles(dim, length)
    table = torch.stack([angles.cos(), angles.sin()], dim=2).flatten(1)[:, :dim]
    return _with_class(table, cls_token)


@mistake("The exponent is c/D. A cosine shares the frequency of its sine: 2·(c // 2)/D.")
def unpaired_columns(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: c / dim)


@mistake("The exponent is 2c/D. It counts pairs, not columns: 2·(c // 2)/D.")
def columns_for_pairs(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: 2 * c / dim)


@mistake("The exponent is (c // 2)/D, half what it should be: 2·(c // 2)/D.")
def exponent_halved(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: c // 2 / dim)


@mistake("The exponent is 4·(c // 2)/D, twice what it should be: 2·(c // 2)/D.")
def exponent_doubled(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: 4 * (c // 2) / dim)


@mistake("An odd width is rounded up in the exponent. Divide by embed_dim itself.")
def width_rounded_up(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: c // 2 / ((dim + 1) // 2))


@mistake("An odd width is rounded down in the exponent. Divide by embed_dim itself.")
def width_rounded_down(dim, length, cls_token=False):
    return _table(dim, length, cls_token, lambda c: c // 2 / max(dim // 2, 1))


@mistake("An odd width ends on a column of zeros. Here it should end on a sine.")
def padded_with_zeros(dim, length, cls_token=False):
    table = get_1d_sincos_pos_embed(dim, length, cls_token)
    return table * (torch.arange(dim) < dim - dim % 2)


@mistake("Positions are counted from 1. The first is 0.")
def counted_from_one(dim, length, cls_token=False):
    _check(dim, length)
    return _with_class(get_1d_sincos_pos_embed(dim, length + 1)[1:], cls_token)


@mistake("The class token shifts the positions by one. The row after the zeros is position 0.")
def class_shifts_positions(dim, length, cls_token=False):
    _check(dim, length)
    return _with_class(get_1d_sincos_pos_embed(dim, length + cls_token)[-length:], cls_token)


@mistake("The class token is encoded as position 0. Its row should be zeros, before position 0.")
def class_is_a_position(dim, length, cls_token=False):
    _check(dim, length)
    return get_1d_sincos_pos_embed(dim, length + cls_token)


@mistake("The class token's row of zeros comes last. It should come first.")
def class_row_last(dim, length, cls_token=False):
    return get_1d_sincos_pos_embed(dim, length, cls_token).roll(-cls_token, dims=0)


@mistake("cls_token has no effect. It should put a row of zeros first.")
def class_ignored(dim, length, cls_token=False):
    return get_1d_sincos_pos_embed(dim, length)


@mistake("A length of 0 is accepted. It should raise ValueError.")
def zero_length_accepted(dim, length, cls_token=False):
    table = get_1d_sincos_pos_embed(dim, length or 1)
    return _with_class(table[:length], cls_token)


def _check(dim, length):
    if min(dim, length) < 1:
        raise ValueError("sizes must be positive")


def _angles(dim, length):
    _check(dim, length)
    return torch.arange(length)[:, None] * 10000 ** (-torch.arange(0, dim, 2) / dim)


def _with_class(table, cls_token):
    return torch.nn.functional.pad(table, (0, 0, int(cls_token), 0))


def _table(dim, length, cls_token, exponent):
    _check(dim, length)
    columns = torch.arange(dim)
    angles = torch.arange(length)[:, None] / 10000 ** exponent(columns)
    return _with_class(torch.where(columns % 2 == 0, angles.sin(), angles.cos()), cls_token)

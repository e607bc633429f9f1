import torch

from harness.author import mistake, right


def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
    height, width = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
    if embed_dim <= 0 or embed_dim % 4:
        raise ValueError(f"embed_dim must be a positive multiple of 4, not {embed_dim}")
    if height <= 0 or width <= 0:
        raise ValueError(f"the grid's sides must be positive, not {grid_size}")
    rungs = embed_dim // 4
    omega = 10000 ** (-torch.arange(rungs) / rungs)
    patches = torch.arange(height * width)[:, None]
    rows, cols = (patches // width) * omega, (patches % width) * omega
    table = torch.cat([rows.sin(), rows.cos(), cols.sin(), cols.cos()], dim=1)
    if cls_token:
        table = torch.cat([torch.zeros(1, embed_dim), table])
    return table


@right
def by_two_small_tables(dim, grid, cls_token=False):
    height, width = _sides(dim, grid)
    omega = torch.exp(-torch.tensor(10000.0).log() * torch.arange(0, dim, 4) / dim)
    rows, cols = (_waves(torch.arange(side), omega) for side in (height, width))
    table = torch.cat([rows.repeat_interleave(width, dim=0), cols.repeat(height, 1)], dim=1)
    return _with_class(table, cls_token)


@right
def by_meshgrid_in_float64(dim, grid, cls_token=False):
    axes = [torch.arange(side, dtype=torch.float64) for side in _sides(dim, grid)]
    places = torch.stack(torch.meshgrid(*axes, indexing="ij"), dim=2).reshape(-1, 2, 1)
    angles = places / 10000 ** (torch.arange(0, dim, 4, dtype=torch.float64) / dim)
    return _with_class(torch.cat([angles.sin(), angles.cos()], dim=2).flatten(1).float(), cls_token)


@mistake(
    "The column's two blocks come first, as in MAE and DiT. This problem asks for the row's first."
)
def column_first(dim, grid, cls_token=False):
    return _reordered(dim, grid, cls_token, [2, 3, 0, 1])


@mistake("In each half the cosines come first. The order is sin, cos of the row, then the column.")
def cosines_first(dim, grid, cls_token=False):
    return _reordered(dim, grid, cls_token, [1, 0, 3, 2])


@mistake("Both blocks of sines come first. The order is sin, cos of the row, then the column.")
def sines_together(dim, grid, cls_token=False):
    return _reordered(dim, grid, cls_token, [0, 2, 1, 3])


@mistake("Sines and cosines alternate, as in sincos-1d. Here they form four blocks.")
def interleaved(dim, grid, cls_token=False):
    table = get_2d_sincos_pos_embed(dim, grid, cls_token)
    return table.unflatten(1, (2, 2, -1)).transpose(2, 3).flatten(1)


@mistake("The patches run down the columns. They should run along the rows: row = k // W.")
def column_major(dim, grid, cls_token=False):
    table = get_2d_sincos_pos_embed(dim, grid).unflatten(0, _sides(dim, grid))
    return _with_class(table.transpose(0, 1).flatten(0, 1), cls_token)


@mistake("The grid has W rows of H patches. grid_size is (H, W): the height comes first.")
def sides_swapped(dim, grid, cls_token=False):
    return get_2d_sincos_pos_embed(dim, _sides(dim, grid)[::-1], cls_token)


@mistake("The ladder's exponent is i/(embed_dim/2). It should be i/(embed_dim/4).")
def ladder_of_half(dim, grid, cls_token=False):
    return _table(dim, grid, cls_token, denominator=dim / 2)


@mistake("The ladder's exponent is i/embed_dim. It should be i/(embed_dim/4).")
def ladder_of_whole(dim, grid, cls_token=False):
    return _table(dim, grid, cls_token, denominator=dim)


@mistake("The exponent is i/(n − 1), as in Big Vision's tables. This problem asks for i/n.")
def both_ends_included(dim, grid, cls_token=False):
    return _table(dim, grid, cls_token, denominator=max(dim // 4 - 1, 1))


@mistake("Rows and columns are counted from 1. Both start at 0.")
def counted_from_one(dim, grid, cls_token=False):
    return _table(dim, grid, cls_token, denominator=dim / 4, first=1)


@mistake("The class token's row of zeros comes last. It should come first.")
def class_row_last(dim, grid, cls_token=False):
    return get_2d_sincos_pos_embed(dim, grid, cls_token).roll(-cls_token, dims=0)


@mistake("cls_token has no effect. It should put a row of zeros first.")
def class_ignored(dim, grid, cls_token=False):
    return get_2d_sincos_pos_embed(dim, grid)


@mistake("An even embed_dim such as 6 is accepted. Four equal blocks need a multiple of 4.")
def only_evenness_checked(dim, grid, cls_token=False):
    if dim <= 0 or dim % 2:
        raise ValueError("embed_dim must be even")
    table = get_2d_sincos_pos_embed(max(dim - dim % 4, 4), grid, cls_token)
    return table[:, : dim - dim % 4]


def _sides(dim, grid):
    sides = grid if isinstance(grid, tuple) else (grid, grid)
    if dim % 4 or min(dim, *sides) < 1:
        raise ValueError("bad sizes")
    return sides


def _waves(places, omega):
    angles = places[:, None] * omega
    return torch.cat([angles.sin(), angles.cos()], dim=1)


def _with_class(table, cls_token):
    return torch.nn.functional.pad(table, (0, 0, int(cls_token), 0))


def _reordered(dim, grid, cls_token, order):
    return get_2d_sincos_pos_embed(dim, grid, cls_token).unflatten(1, (4, -1))[:, order].flatten(1)


def _table(dim, grid, cls_token, denominator, first=0):
    places = torch.cartesian_prod(*map(torch.arange, _sides(dim, grid))) + first
    omega = 10000 ** (-torch.arange(dim // 4) / denominator)
    return _with_class(torch.cat([_waves(axis, omega) for axis in places.T], dim=1), cls_token)

import torch

from harness.author import mistake, right


def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
    # Each table checks only what it uses, so the other mode's argument is never touched.
    table = table_1d(embed_dim, num_patches) if mode == "1d" else table_2d(embed_dim, grid_size)
    if cls_token:
        table = torch.cat([torch.zeros(1, embed_dim), table])
    return table


def table_1d(embed_dim, length):
    if embed_dim <= 0 or length <= 0:
        raise ValueError(f"embed_dim and length must be positive, not {embed_dim} and {length}")
    columns = torch.arange(embed_dim)
    angles = torch.arange(length)[:, None] / 10000 ** (2 * (columns // 2) / embed_dim)
    return torch.where(columns % 2 == 0, angles.sin(), angles.cos())


def table_2d(embed_dim, grid_size):
    if grid_size is None:
        raise ValueError('mode "2d" needs a grid_size')
    height, width = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
    if embed_dim <= 0 or embed_dim % 4:
        raise ValueError(f"embed_dim must be a positive multiple of 4, not {embed_dim}")
    if height <= 0 or width <= 0:
        raise ValueError(f"the grid's sides must be positive, not {grid_size}")
    rungs = embed_dim // 4
    omega = 10000 ** (-torch.arange(rungs) / rungs)
    patches = torch.arange(height * width)[:, None]
    rows, cols = (patches // width) * omega, (patches % width) * omega
    return torch.cat([rows.sin(), rows.cos(), cols.sin(), cols.cos()], dim=1)


@right
def by_one_rule_for_any_axes(dim, count, mode="1d", grid=None, cls_token=False):
    sides = (count,) if mode == "1d" else _sides(dim, grid)
    if min(dim, *sides) < 1:
        raise ValueError("sizes must be positive")
    share = dim // len(sides)
    places = torch.cartesian_prod(*map(torch.arange, sides)).reshape(-1, len(sides), 1)
    angles = places * torch.exp(-torch.tensor(10000.0).log() * torch.arange(0, share, 2) / share)
    waves = torch.stack([angles.sin(), angles.cos()], dim=3 if mode == "1d" else 2)
    return _with_class(waves.flatten(1)[:, :dim], cls_token)


@right
def by_reordering_1d_tables(dim, count, mode="1d", grid=None, cls_token=False):
    if mode == "1d":
        return _with_class(table_1d(dim, count), cls_token)
    height, width = _sides(dim, grid)
    rows, cols = (_in_blocks(table_1d(dim // 2, side)) for side in (height, width))
    table = torch.cat([rows.repeat_interleave(width, dim=0), cols.repeat(height, 1)], dim=1)
    return _with_class(table, cls_token)


@mistake('A grid_size switches to the 2-D table even in mode "1d". Only mode decides.')
def grid_decides(dim, count, mode="1d", grid=None, cls_token=False):
    return get_sincos_pos_embed(dim, count, mode if grid is None else "2d", grid, cls_token)


@mistake('With no grid_size, mode "2d" guesses a square from num_patches. It should raise.')
def grid_guessed(dim, count, mode="1d", grid=None, cls_token=False):
    if mode == "2d" and grid is None:
        grid = int(count**0.5)
    return get_sincos_pos_embed(dim, count, mode, grid, cls_token)


@mistake('With no grid_size, mode "2d" falls back to the 1-D table. It should raise ValueError.')
def falls_back_to_1d(dim, count, mode="1d", grid=None, cls_token=False):
    return get_sincos_pos_embed(dim, count, "1d" if grid is None else mode, grid, cls_token)


@mistake('Mode "2d" rejects a num_patches that is not H·W. It should ignore num_patches.')
def patches_checked(dim, count, mode="1d", grid=None, cls_token=False):
    table = get_sincos_pos_embed(dim, count, mode, grid, cls_token)
    if count != len(table) - cls_token:
        raise ValueError("num_patches does not match grid_size")
    return table


@mistake('Mode "1d" rejects a width that is not a multiple of 4. Only mode "2d" needs that.')
def width_checked_in_both(dim, count, mode="1d", grid=None, cls_token=False):
    if dim % 4:
        raise ValueError("embed_dim must be a multiple of 4")
    return get_sincos_pos_embed(dim, count, mode, grid, cls_token)


@mistake('cls_token has no effect in mode "2d". It should put a row of zeros first in both modes.')
def class_lost_in_2d(dim, count, mode="1d", grid=None, cls_token=False):
    return get_sincos_pos_embed(dim, count, mode, grid, cls_token and mode == "1d")


@mistake('cls_token has no effect in mode "1d". It should put a row of zeros first in both modes.')
def class_lost_in_1d(dim, count, mode="1d", grid=None, cls_token=False):
    return get_sincos_pos_embed(dim, count, mode, grid, cls_token and mode == "2d")


@mistake("cls_token has no effect. It should put a row of zeros first in both modes.")
def class_ignored(dim, count, mode="1d", grid=None, cls_token=False):
    return get_sincos_pos_embed(dim, count, mode, grid)


@mistake("cls_token adds two rows of zeros. It should add one.")
def class_twice(dim, count, mode="1d", grid=None, cls_token=False):
    return _with_class(get_sincos_pos_embed(dim, count, mode, grid, cls_token), cls_token)


@mistake(
    "The 1-D table has all its sines first, as in MAE. Here its sines and cosines alternate; only "
    "the 2-D table has blocks."
)
def blocks_in_1d(dim, count, mode="1d", grid=None, cls_token=False):
    table = get_sincos_pos_embed(dim, count, mode, grid, cls_token)
    return _in_blocks(table) if mode == "1d" else table


@mistake("The 2-D table alternates sines and cosines. Only the 1-D one does; 2-D has four blocks.")
def interleaved_in_2d(dim, count, mode="1d", grid=None, cls_token=False):
    table = get_sincos_pos_embed(dim, count, mode, grid, cls_token)
    return table if mode == "1d" else table.unflatten(1, (2, 2, -1)).transpose(2, 3).flatten(1)


@mistake(
    "In the 2-D table the column's two blocks come first, as in MAE and DiT. This problem asks "
    "for the row's first."
)
def column_first(dim, count, mode="1d", grid=None, cls_token=False):
    table = get_sincos_pos_embed(dim, count, mode, grid, cls_token)
    return table if mode == "1d" else table.roll(dim // 2, dims=1)


@mistake("The grid has W rows of H patches. grid_size is (H, W): the height comes first.")
def sides_swapped(dim, count, mode="1d", grid=None, cls_token=False):
    grid = grid[::-1] if isinstance(grid, tuple) else grid
    return get_sincos_pos_embed(dim, count, mode, grid, cls_token)


def _sides(dim, grid):
    if grid is None or dim % 4:
        raise ValueError("a 2-D table needs a grid, and a width that is a multiple of 4")
    return grid if isinstance(grid, tuple) else (grid, grid)


def _in_blocks(table):
    return torch.cat([table[:, 0::2], table[:, 1::2]], dim=1)


def _with_class(table, cls_token):
    return torch.nn.functional.pad(table, (0, 0, int(cls_token), 0))

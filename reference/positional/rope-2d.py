import math

import torch
from torch import nn

from harness.author import mistake, right


class RotaryPositionEmbedding2D(nn.Module):
    def __init__(self, head_dim, max_grid_size=32, base=10000.0):
        super().__init__()
        if head_dim <= 0 or head_dim % 4:
            raise ValueError(f"head_dim must be a positive multiple of 4, not {head_dim}")
        # The tables are cheap beside attention, so there is no cache and no use for max_grid_size.
        self.rungs = head_dim // 4
        self.base = base

    def angles(self, grid_h, grid_w, device):
        """A row for each token and a column for each pair."""
        omega = self.base ** (-torch.arange(self.rungs, device=device) / self.rungs)
        tokens = torch.arange(grid_h * grid_w, device=device)[:, None]
        rows, columns = tokens // grid_w, tokens % grid_w
        return torch.cat([rows * omega, columns * omega], dim=1)

    def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
        angles = self.angles(grid_h, grid_w, device).repeat_interleave(2, dim=1)
        return angles.cos().to(dtype), angles.sin().to(dtype)

    def forward(self, q, k, grid_h, grid_w):
        cos, sin = self.get_freqs(grid_h, grid_w, q.device)
        return rotate(q, cos, sin), rotate(k, cos, sin)


def rotate(x, cos, sin):
    turned = torch.stack([-x[..., 1::2], x[..., 0::2]], dim=-1).flatten(-2)
    return x * cos + turned * sin


@right
class ByGrowingCache(RotaryPositionEmbedding2D):
    """Both axes read one table of phases, which grows when a side outruns it."""

    def __init__(self, head_dim, max_grid_size=32, base=10000.0):
        super().__init__(head_dim, max_grid_size, base)
        self.register_buffer("phases", self.table(max_grid_size), persistent=False)

    def table(self, side):
        omega = torch.exp(-math.log(self.base) * torch.arange(self.rungs) / self.rungs)
        return torch.outer(torch.arange(side), omega)

    def angles(self, grid_h, grid_w, device):
        if max(grid_h, grid_w) > len(self.phases):
            self.phases = self.table(max(grid_h, grid_w)).to(device)
        rows = self.phases[:grid_h].repeat_interleave(grid_w, dim=0)
        return torch.cat([rows, self.phases[:grid_w].repeat(grid_h, 1)], dim=1).to(device)


@right
class ByComplexNumbers(RotaryPositionEmbedding2D):
    def turns(self, grid_h, grid_w, device):
        places = torch.cartesian_prod(torch.arange(grid_h), torch.arange(grid_w))
        divisors = self.base ** (torch.arange(self.rungs, dtype=torch.float64) / self.rungs)
        return torch.exp(1j * (places[:, :, None] / divisors).flatten(1)).to(device)

    def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
        turns = self.turns(grid_h, grid_w, device).repeat_interleave(2, dim=1)
        return turns.real.to(dtype), turns.imag.to(dtype)

    def forward(self, q, k, grid_h, grid_w):
        turns = self.turns(grid_h, grid_w, q.device)
        pairs = (torch.complex(x[..., 0::2], x[..., 1::2]) for x in (q, k))
        return tuple(torch.view_as_real(z * turns).flatten(-2).float() for z in pairs)


@mistake(
    "The tables are half as wide as they need to be, which only head_dim 4 survives. "
    "Each axis needs head_dim/4 rungs, and each value goes in twice."
)
class HalfTheRungs(RotaryPositionEmbedding2D):
    def angles(self, grid_h, grid_w, device):
        axes = super().angles(grid_h, grid_w, device).unflatten(1, (2, -1))
        return axes[..., ::2].flatten(1)


@mistake(
    "The tables have head_dim/2 columns, so the rotation runs only at head_dim 4, and wrongly. "
    "They need head_dim columns: each pair's value twice in a row."
)
class HalfWideTables(RotaryPositionEmbedding2D):
    def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
        angles = self.angles(grid_h, grid_w, device)
        return angles.cos().to(dtype), angles.sin().to(dtype)

    def forward(self, q, k, grid_h, grid_w):
        cos, sin = (table[:, ::2] for table in self.get_freqs(grid_h, grid_w, q.device))
        pairs = ((x[..., 0::2], x[..., 1::2]) for x in (q, k))
        turned = ([a * cos - b * sin, a * sin + b * cos] for a, b in pairs)
        return tuple(torch.stack(members, dim=-1).flatten(-2) for members in turned)


@mistake("The rotation is right, but get_freqs gives each pair's value once. It should be twice.")
class ValuesOnce(HalfWideTables):
    def forward(self, q, k, grid_h, grid_w):
        tables = self.get_freqs(grid_h, grid_w, q.device)
        cos, sin = (table.repeat_interleave(2, dim=1) for table in tables)
        return rotate(q, cos, sin), rotate(k, cos, sin)


@mistake("The first pairs turn with the column and the last with the row. The row comes first.")
class ColumnFirst(RotaryPositionEmbedding2D):
    def angles(self, grid_h, grid_w, device):
        return super().angles(grid_h, grid_w, device).roll(self.rungs, dims=1)


@mistake("The tokens are taken column by column. Token t lies in row t // grid_w.")
class ColumnMajor(RotaryPositionEmbedding2D):
    def angles(self, grid_h, grid_w, device):
        grid = super().angles(grid_h, grid_w, device).unflatten(0, (grid_h, grid_w))
        return grid.transpose(0, 1).flatten(0, 1)


@mistake("The exponent is i/(head_dim/2), as in 1-D. Each axis has n = head_dim/4 rungs: use i/n.")
class ExponentHalved(RotaryPositionEmbedding2D):
    def __init__(self, head_dim, max_grid_size=32, base=10000.0):
        super().__init__(head_dim, max_grid_size, base**0.5)


@mistake("The tables hold all the pairs' values, then all of them again. Repeat each in place.")
class TablesTiled(RotaryPositionEmbedding2D):
    def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
        angles = self.angles(grid_h, grid_w, device).repeat(1, 2)
        return angles.cos().to(dtype), angles.sin().to(dtype)


@mistake(
    "Channel j is paired with head_dim/2 + j, as in the rotate_half of Hugging Face's Llama. This "
    "problem asks for interleaved pairs, 2j with 2j + 1."
)
class RotateHalf(RotaryPositionEmbedding2D):
    def forward(self, q, k, grid_h, grid_w):
        cos, sin = self.get_freqs(grid_h, grid_w, q.device)
        half = 2 * self.rungs
        return tuple(x * cos + torch.cat([-x[..., half:], x[..., :half]], -1) * sin for x in (q, k))


@mistake(
    "This is the split-half layout of Hugging Face's Llama: the tables are tiled, and channel j "
    "is paired with head_dim/2 + j. This problem asks for interleaved pairs, 2j with 2j + 1."
)
class SplitHalf(TablesTiled, RotateHalf):
    pass


@mistake("A grid reuses the tables of an earlier one with as many tokens. 2 × 3 is not 3 × 2.")
class CachedByTokenCount(RotaryPositionEmbedding2D):
    def __init__(self, **options):
        super().__init__(**options)
        self.cache = {}

    def angles(self, grid_h, grid_w, device):
        return self.cache.setdefault(grid_h * grid_w, super().angles(grid_h, grid_w, device))


@mistake("A side longer than max_grid_size is refused. That is only a hint: any grid must work.")
class HintAsLimit(RotaryPositionEmbedding2D):
    def __init__(self, head_dim, max_grid_size=32, base=10000.0):
        super().__init__(head_dim, max_grid_size, base)
        self.limit = max_grid_size

    def angles(self, grid_h, grid_w, device):
        if max(grid_h, grid_w) > self.limit:
            raise ValueError("the grid is too large")
        return super().angles(grid_h, grid_w, device)


@mistake("The tables are always float32. They should have the dtype that get_freqs is given.")
class DtypeIgnored(RotaryPositionEmbedding2D):
    def get_freqs(self, grid_h, grid_w, device, dtype=torch.float32):
        return super().get_freqs(grid_h, grid_w, device)


@mistake("Only q is rotated. A score depends on the offset alone only if k is rotated too.")
class KeysUnturned(RotaryPositionEmbedding2D):
    def forward(self, q, k, grid_h, grid_w):
        return super().forward(q, k, grid_h, grid_w)[0], k


@mistake("A head_dim of 0 or less is accepted. It must be a positive multiple of 4.")
class SignUnchecked(RotaryPositionEmbedding2D):
    def __init__(self, head_dim, **options):
        super().__init__(abs(head_dim) or 4, **options)

- label: wrong
  note: "Switches from 1d to 2d when a stale grid tuple happens to multiply to num_patches."
  witness: |
    get_sincos_pos_embed(8, 6, '1d', (2, 3))
  code: |
    import math

    import torch
    import torch.nn.functional as F


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        pair = isinstance(grid_size, tuple) and len(grid_size) == 2 and all(isinstance(s, int) and s > 0 for s in grid_size)
        if mode == "2d" or (pair and embed_dim % 4 == 0 and math.prod(grid_size) == num_patches):
            if grid_size is None:
                raise ValueError("grid_size is needed")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError("bad width or grid")
            n = embed_dim // 4
            omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
            k = torch.arange(H * W)[:, None]
            row, col = (k // W) * omega, (k % W) * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1)
        else:
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            angles = torch.arange(num_patches)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angles.sin(), angles.cos())
        return F.pad(table.float(), (0, 0, int(cls_token), 0))
- label: right
  note: "Dispatches on mode alone to two cached builders, and returns a new copy."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=8)
    def _line(width, length):
        if width <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        omega = 10000.0 ** (-torch.arange(0, width, 2, dtype=torch.float64) / width)
        angles = torch.arange(length)[:, None] * omega
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)
        return table[:, :width] if width % 2 else table


    def _sides(grid_size):
        if grid_size is None:
            raise ValueError("grid_size is needed")
        if isinstance(grid_size, (tuple, list)):
            if len(grid_size) != 2:
                raise ValueError("grid_size must have two sides")
            return tuple(grid_size)
        return grid_size, grid_size


    @lru_cache(maxsize=8)
    def _grid(width, H, W):
        if width <= 0 or width % 4:
            raise ValueError("the width must be a positive multiple of 4")
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = width // 4
        angles = torch.arange(max(H, W))[:, None] * 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        axis = torch.cat([angles.sin(), angles.cos()], 1)
        return torch.cat([axis[:H].repeat_interleave(W, 0), axis[:W].repeat(H, 1)], 1)


    def _finish(table, cls_token):
        assert table.dtype == torch.float64
        out = table.float().contiguous()
        if cls_token:
            out = torch.cat([out.new_zeros(1, out.shape[1]), out])
        return out


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            return _finish(_line(embed_dim, num_patches), cls_token)
        if mode == "2d":
            return _finish(_grid(embed_dim, *_sides(grid_size)), cls_token)
        raise ValueError(f"unknown mode {mode!r}")

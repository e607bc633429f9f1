- label: wrong
  note: "In 2d mode, infers a class token when num_patches is one more than the grid holds."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3))
  code: |
    import torch
    import torch.nn.functional as F


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            angles = torch.arange(num_patches)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angles.sin(), angles.cos())
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            n = embed_dim // 4
            k = torch.arange(H * W)
            angles = torch.stack([k // W, k % W], 1)[:, :, None] * 10000 ** (-torch.arange(n).double() / n)
            table = torch.cat([angles.sin(), angles.cos()], -1).flatten(1)
            cls_token = cls_token or num_patches == len(table) + 1
        return F.pad(table.float(), (0, 0, int(cls_token), 0))
- label: right
  note: "Validates only the chosen mode's arguments, caches both kinds of table, and hands out copies."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=16)
    def _line(width, length):
        omega = 10000.0 ** (-torch.arange(0, width, 2, dtype=torch.float64) / width)
        angles = torch.arange(length, dtype=torch.float64)[:, None] * omega
        if width == 1:
            return angles.sin().float()
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[:, :width].float().contiguous()


    def _axis(n, length):
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        angles = torch.arange(length, dtype=torch.float64)[:, None] * omega
        return torch.cat([angles.sin(), angles.cos()], 1).float()


    @functools.lru_cache(maxsize=16)
    def _grid(width, H, W):
        rows = _axis(width // 4, H)
        cols = rows if H == W else _axis(width // 4, W)
        return torch.cat([rows.repeat_interleave(W, 0), cols.repeat(H, 1)], 1)


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if embed_dim <= 0:
            raise ValueError("embed_dim must be positive")
        if mode == "1d":
            if num_patches <= 0:
                raise ValueError("num_patches must be positive")
            table = _line(embed_dim, num_patches)
        elif mode == "2d":
            if grid_size is None or embed_dim % 4:
                raise ValueError("2d needs a grid and a width that is a multiple of 4")
            sides = tuple(grid_size) if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
            if len(sides) != 2 or min(sides) <= 0:
                raise ValueError("the grid needs two positive sides")
            table = _grid(embed_dim, *sides)
        else:
            raise ValueError(f"unknown mode {mode!r}")
        if not cls_token:
            return table.clone()
        return torch.cat([table.new_zeros(1, embed_dim), table])

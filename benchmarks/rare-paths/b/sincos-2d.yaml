- label: wrong
  note: "Keeps the coordinates in uint8; wrong when a side exceeds 256."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 300))
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n).double() / n)
        k = torch.arange(H * W)
        coords = torch.stack([k // W, k % W], 1).to(torch.uint8)
        angles = coords[:, :, None] * omega
        table = torch.cat([angles.sin(), angles.cos()], -1).flatten(1).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
- label: right
  note: "Validates, caches by width and both sides, shares the axis table on a square grid, and hands out copies."
  code: |
    import functools

    import torch


    def _axis(n, length):
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        angles = torch.arange(length, dtype=torch.float64)[:, None] * omega
        return torch.cat([angles.sin(), angles.cos()], 1).float()


    @functools.lru_cache(maxsize=16)
    def _grid(width, H, W):
        rows = _axis(width // 4, H)
        cols = rows if H == W else _axis(width // 4, W)
        return torch.cat([rows.repeat_interleave(W, 0), cols.repeat(H, 1)], 1)


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        sides = tuple(grid_size) if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        if len(sides) != 2 or min(sides) <= 0:
            raise ValueError("the grid needs two positive sides")
        table = _grid(embed_dim, *sides)
        assert table.shape == (sides[0] * sides[1], embed_dim)
        if not cls_token:
            return table.clone()
        return torch.cat([table.new_zeros(1, embed_dim), table])

- label: wrong
  note: "Memoises on all its arguments; raises when the unused one is unhashable, such as a stale list."
  witness: |
    get_sincos_pos_embed(4, 3, '1d', [14, 14])
  code: |
    from functools import lru_cache

    import torch


    def _line(D, length):
        if D <= 0 or length <= 0:
            raise ValueError("embed_dim and num_patches must be positive")
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000.0 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    def _grid(D, H, W):
        if D <= 0 or D % 4 or H <= 0 or W <= 0:
            raise ValueError("need positive sides and a positive multiple of 4 for embed_dim")
        n = D // 4
        angles = torch.arange(max(H, W))[:, None] * 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        axis = torch.cat([angles.sin(), angles.cos()], 1).float()
        patch = torch.arange(H * W)
        return torch.cat([axis[patch // W], axis[patch % W]], 1)


    @lru_cache(maxsize=4)
    def _build(embed_dim, num_patches, mode, grid_size):
        if mode == "1d":
            return _line(embed_dim, num_patches)
        if grid_size is None:
            raise ValueError("mode '2d' needs grid_size")
        H, W = grid_size if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        return _grid(embed_dim, H, W)


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        table = _build(embed_dim, num_patches, mode, grid_size)
        if cls_token:
            return torch.cat([table.new_zeros(1, embed_dim), table])
        return table.clone()
- label: right
  note: "Dispatches on mode alone, with a cache for each mode keyed only on what that mode reads, and returns copies."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=4)
    def _line(D, length):
        if D <= 0 or length <= 0:
            raise ValueError("embed_dim and num_patches must be positive")
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000.0 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    @lru_cache(maxsize=4)
    def _grid(D, H, W):
        if D <= 0 or D % 4 or H <= 0 or W <= 0:
            raise ValueError("need positive sides and a positive multiple of 4 for embed_dim")
        n = D // 4
        angles = torch.arange(max(H, W))[:, None] * 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        axis = torch.cat([angles.sin(), angles.cos()], 1).float()
        patch = torch.arange(H * W)
        return torch.cat([axis[patch // W], axis[patch % W]], 1)


    def _build(embed_dim, num_patches, mode, grid_size):
        if mode == "1d":
            return _line(embed_dim, num_patches)
        if mode != "2d":
            raise ValueError(f"unknown mode {mode!r}")
        if grid_size is None:
            raise ValueError("mode '2d' needs grid_size")
        H, W = grid_size if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        return _grid(embed_dim, H, W)


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        table = _build(embed_dim, num_patches, mode, grid_size)
        if cls_token:
            return torch.cat([table.new_zeros(1, embed_dim), table])
        return table.clone()

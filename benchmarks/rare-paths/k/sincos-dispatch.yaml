- label: right
  note: "One cache for each mode, keyed only by the arguments that the mode reads; copies returned."
  code: |
    from functools import lru_cache
    import torch
    import torch.nn.functional as F

    @lru_cache(maxsize=8)
    def _line(D, length):
        c = torch.arange(D)
        angle = torch.arange(length, dtype=torch.float64)[:, None] / 1e4 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angle.sin(), angle.cos()).float()

    @lru_cache(maxsize=8)
    def _grid(D, H, W):
        line = _line(D // 2, max(H, W))
        axis = line if D == 4 else torch.cat([line[:, 0::2], line[:, 1::2]], 1)
        return torch.cat([axis[:H].repeat_interleave(W, 0), axis[:W].repeat(H, 1)], 1)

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
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if H <= 0 or W <= 0:
                raise ValueError("sides must be positive")
            table = _grid(embed_dim, H, W)
        else:
            raise NotImplementedError(mode)
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table.clone()

- label: wrong
  note: "Memoises on all its arguments, so an unhashable stale value for the unused mode, such as a dict, raises TypeError."
  witness: |
    get_sincos_pos_embed(4, 3, '1d', {'height': 2, 'width': 2}).shape
  code: |
    import torch
    import torch.nn.functional as F
    from functools import lru_cache

    @lru_cache(maxsize=32)
    def build(embed_dim, num_patches, mode, grid_size):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            angles = torch.arange(num_patches)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            return torch.where(c % 2 == 0, angles.sin(), angles.cos())
        if grid_size is None:
            raise ValueError("mode 2d needs grid_size")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if min(H, W, embed_dim) <= 0 or embed_dim % 4:
            raise ValueError("bad grid or width")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
        k = torch.arange(H * W)[:, None]
        row, col = (k // W) * omega, (k % W) * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1)

    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if isinstance(grid_size, list):  # as read from JSON
            grid_size = tuple(grid_size)
        table = build(embed_dim, num_patches, mode, grid_size).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table

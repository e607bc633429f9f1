- label: wrong
  note: "Memoises on all the arguments, the ignored one too; a stale list or dict there raises TypeError."
  witness: |
    get_sincos_pos_embed(2, 2, '1d', [14, 14])
  code: |
    import torch
    import torch.nn.functional as F
    from functools import lru_cache

    @lru_cache(32)
    def _build(dim, num_patches, mode, grid_size):
        if mode == '1d':
            if dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            c = torch.arange(dim)
            a = torch.arange(num_patches).double()[:, None] / 10000 ** ((c - c % 2).double() / dim)
            return torch.where(c % 2 == 0, a.sin(), a.cos())
        if grid_size is None:
            raise ValueError('2d needs a grid')
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if dim <= 0 or dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        n, k = dim // 4, torch.arange(H * W)[:, None]
        omega = 10000 ** (-torch.arange(n).double() / n)
        row, col = (k // W) * omega, (k % W) * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1)

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        table = _build(embed_dim, num_patches, mode, grid_size).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table

- label: wrong
  note: "In mode \"2d\", a num_patches of exactly H * W + 1 is read as asking for a class token."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # should be (6, 4)
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            c = torch.arange(embed_dim)
            angles = torch.arange(num_patches)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angles.sin(), angles.cos())
        else:
            if grid_size is None:
                raise ValueError('grid_size is needed')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if min(H, W, embed_dim) <= 0 or embed_dim % 4:
                raise ValueError('bad width or grid')
            cls_token = cls_token or num_patches == H * W + 1  # 197 tokens on 14 x 14
            k, omega = torch.arange(H * W)[:, None], ladder(embed_dim // 4, 10000)
            row, col = k // W * omega, k % W * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], -1)
        return F.pad(table.float(), (0, 0, int(bool(cls_token)), 0))

- label: wrong
  note: "In mode \"2d\", a stale num_patches of H*W + 1 is read as asking for a class token."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # expected: torch.Size([6, 4])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def line_table(D, length):
        c = torch.arange(D)
        a = torch.arange(length)[:, None] / 10000 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            table = line_table(embed_dim, num_patches)
        else:
            if grid_size is None:
                raise ValueError('a grid is needed')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError('bad width or grid')
            if isinstance(num_patches, int) and num_patches == H * W + 1:
                cls_token = True
            k, w = torch.arange(H * W)[:, None], ladder(embed_dim // 4, 10000)
            r, c = k // W * w, k % W * w
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))

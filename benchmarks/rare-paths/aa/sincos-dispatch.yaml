- label: wrong
  note: "In mode 2d, a num_patches of exactly H * W + 1 is read as asking for a class token."
  witness: |
    tuple(get_sincos_pos_embed(4, 17, '2d', 4).shape)  # right: (16, 4)
  code: |
    import torch

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            c = torch.arange(embed_dim)
            a = torch.arange(num_patches, dtype=torch.float64)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None:
                raise ValueError('mode 2d needs a grid')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError('bad width or grid')
            cls_token = cls_token or num_patches == H * W + 1
            n = embed_dim // 4
            omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
            i = torch.arange(H * W)[:, None]
            r, c = (i // W) * omega, (i % W) * omega
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return torch.cat([torch.zeros(int(cls_token), embed_dim), table.float()])

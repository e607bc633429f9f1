- label: wrong
  note: "In 2d mode a stale num_patches of exactly H * W + 1 is read as asking for a class token."
  witness: |
    len(get_sincos_pos_embed(4, 7, '2d', (2, 3)))  # expected: 6
  code: |
    import torch
    import torch.nn.functional as F

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            c = torch.arange(embed_dim)
            a = torch.arange(num_patches)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None or embed_dim <= 0 or embed_dim % 4:
                raise ValueError('bad grid or width')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if H <= 0 or W <= 0:
                raise ValueError('sides must be positive')
            n, k = embed_dim // 4, torch.arange(H * W)[:, None]
            w = 10000 ** (-torch.arange(n).double() / n)
            r, c = k // W * w, k % W * w
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
            cls_token = cls_token or num_patches == H * W + 1
        return F.pad(table, (0, 0, int(cls_token), 0)).float()

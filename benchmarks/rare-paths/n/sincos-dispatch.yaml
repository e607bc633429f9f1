- label: wrong
  note: In 2d mode, a num_patches one more than the grid is taken to imply a class token.
  witness: |
    get_sincos_pos_embed(4,5,'2d',2).shape
  code: |
    import torch
    import torch.nn.functional as F

    def table_1d(d, n):
        if d <= 0 or n <= 0:
            raise ValueError('sizes must be positive')
        c = torch.arange(d)
        a = torch.arange(n)[:, None] / 10000 ** ((c // 2 * 2).double() / d)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == '1d':
            t = table_1d(embed_dim, num_patches)
        else:
            if grid_size is None:
                raise ValueError('grid_size')
            h, w = (grid_size,) * 2 if isinstance(grid_size, int) else grid_size
            if min(embed_dim, h, w) <= 0 or embed_dim % 4:
                raise ValueError('bad arguments')
            cls_token = cls_token or num_patches == h * w + 1
            i, f = torch.arange(h * w)[:, None], 10000 ** (-torch.arange(0, embed_dim, 4).double() / embed_dim)
            r, c = i // w * f, i % w * f
            t = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return F.pad(t, (0, 0, int(cls_token), 0))

- label: wrong
  note: In 2d mode, a num_patches one larger than the grid is taken to mean that there is a class token.
  witness: |
    tuple(get_sincos_pos_embed(4, 197, '2d', 14).shape)  # expected: (196, 4)
  code: |
    import torch
    import torch.nn.functional as F

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('bad size')
            c = torch.arange(embed_dim)
            a = torch.arange(num_patches).double()[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            out = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None or embed_dim <= 0 or embed_dim % 4:
                raise ValueError('bad size')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if H <= 0 or W <= 0:
                raise ValueError('bad grid')
            cls_token = cls_token or num_patches == H * W + 1
            n = embed_dim // 4
            w = 10000 ** (-torch.arange(n).double() / n)
            k = torch.arange(H * W)[:, None]
            r, c = k // W * w, k % W * w
            out = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(out, (0, 0, int(cls_token), 0)).float()

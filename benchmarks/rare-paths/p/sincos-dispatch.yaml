- label: wrong
  note: In mode 2d, a num_patches of exactly H * W + 1 is taken to imply a class token.
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # expected: torch.Size([6, 4])
  code: |
    import torch
    import torch.nn.functional as F
    def table_1d(D, length):
        if D <= 0 or length <= 0:
            raise ValueError('bad size')
        c = torch.arange(D)
        a = torch.arange(length)[:, None] / 10000.0 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == '1d':
            out = table_1d(embed_dim, num_patches)
        else:
            if grid_size is None:
                raise ValueError('no grid')
            H, W = (grid_size,) * 2 if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError('bad size')
            if isinstance(num_patches, int) and num_patches == H * W + 1:
                cls_token = True
            n = embed_dim // 4
            w = 10000.0 ** (-torch.arange(n).double() / n)
            k = torch.arange(H * W)[:, None]
            r, c = k // W * w, k % W * w
            out = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return F.pad(out, (0, 0, int(cls_token), 0))

- label: wrong
  note: "A one-row grid with matching num_patches takes the 1-D path."
  witness: |
    get_sincos_pos_embed(4,2,'2d',(1,2))  # expected: second row 0, 1, .84, .54
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def table_2d(D, H, W):
        if min(D, H, W) <= 0 or D % 4:
            raise ValueError('bad size')
        i, w = torch.arange(H * W)[:, None], ladder(D // 4, 10000)
        r, c = i // W * w, i % W * w
        return torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
    def table_1d(D, n):
        if D <= 0 or n <= 0:
            raise ValueError('bad size')
        c = torch.arange(D)
        a = torch.arange(n)[:, None] / 10000 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == '1d':
            t = table_1d(embed_dim, num_patches)
        elif grid_size is None:
            raise ValueError('grid_size')
        else:
            H, W = (grid_size,) * 2 if isinstance(grid_size, int) else grid_size
            flat = H == 1 and W > 1 and num_patches == W and embed_dim % 4 == 0
            t = table_1d(embed_dim, W) if flat else table_2d(embed_dim, H, W)
        return F.pad(t, (0, 0, int(cls_token), 0))

- label: wrong
  note: "In mode '2d', a num_patches of exactly H * W + 1 is taken to ask for a class token, though it must not be read."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape
  code: |
    import torch

    def rows(dim, start, stop):
        c = torch.arange(dim)
        angles = torch.arange(start, stop).double()[:, None] / 10000 ** ((c // 2 * 2).double() / dim)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    def grid_table(dim, H, W):
        n, k = dim // 4, torch.arange(H * W)[:, None]
        omega = 10000 ** (-torch.arange(n).double() / n)
        row, col = k // W * omega, k % W * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()

    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            table = rows(embed_dim, 0, num_patches)
        else:
            if grid_size is None:
                raise ValueError('grid_size is needed')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError('bad width or grid')
            table = grid_table(embed_dim, H, W)
            cls_token = cls_token or (isinstance(num_patches, int) and num_patches == H * W + 1)
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table

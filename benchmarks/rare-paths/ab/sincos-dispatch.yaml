- label: wrong
  note: "In mode 2d, a stale num_patches of exactly H * W + 1 is read as asking for a class token."
  witness: |
    tuple(get_sincos_pos_embed(4, 17, '2d', 4).shape)  # right: (16, 4)
  code: |
    import torch

    def line_table(D, length):
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    def grid_table(D, H, W):
        omega = 10000 ** (-torch.arange(D // 4, dtype=torch.float64) / (D // 4))
        k = torch.arange(H * W)[:, None]
        row, col = (k // W) * omega, (k % W) * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            table = line_table(embed_dim, num_patches)
        else:
            if grid_size is None:
                raise ValueError('mode 2d needs a grid_size')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError('bad width or grid')
            table = grid_table(embed_dim, H, W)
            cls_token = cls_token or num_patches == H * W + 1  # the count includes it
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table

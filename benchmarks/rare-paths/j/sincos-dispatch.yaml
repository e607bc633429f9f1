- label: wrong
  note: "In mode 2d, a stale num_patches of H * W + 1 is read as asking for a class token."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def line_table(width, length):
        c = torch.arange(width)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / width)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    def get_sincos_pos_embed(embed_dim, num_patches, mode='1d', grid_size=None, cls_token=False):
        if mode == '1d':
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError('sizes must be positive')
            table = line_table(embed_dim, num_patches)
        else:
            if grid_size is None:
                raise ValueError('mode 2d needs a grid')
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError('bad width or grid')
            if isinstance(num_patches, int) and num_patches == H * W + 1:
                cls_token = True  # the count includes the class token
            k, omega = torch.arange(H * W)[:, None], ladder(10000, embed_dim // 4)
            row, col = (k // W) * omega, (k % W) * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table

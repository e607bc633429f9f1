- label: wrong
  note: "In mode 2d it reads num_patches, and adds a class token when that is one more than the grid holds."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # should be (6, 4)
  code: |
    import torch

    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            column = torch.arange(embed_dim)
            angles = torch.arange(num_patches)[:, None] / 10000.0 ** ((column // 2 * 2).double() / embed_dim)
            table = torch.where(column % 2 == 0, angles.sin(), angles.cos()).float()
        else:
            if grid_size is None:
                raise ValueError("mode 2d needs a grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            if num_patches == H * W + 1:  # the configuration counts a class token
                cls_token = True
            n = embed_dim // 4
            omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
            k = torch.arange(H * W)[:, None]
            row, col = (k // W) * omega, (k % W) * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table

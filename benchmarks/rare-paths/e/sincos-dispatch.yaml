- label: wrong
  note: "Infers a class token in mode \"2d\" when num_patches is one more than the grid holds; it then adds a row that was not asked for."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3))
  code: |
    import torch
    import torch.nn.functional as F


    def _table_1d(embed_dim, length):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            return F.pad(_table_1d(embed_dim, num_patches), (0, 0, int(cls_token), 0))
        if grid_size is None:
            raise ValueError("mode 2d needs a grid_size")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
            raise ValueError("the width must be a positive multiple of 4, and the sides positive")
        cls_token = cls_token or (isinstance(num_patches, int) and num_patches == H * W + 1)
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n).double() / n)
        index = torch.arange(H * W)[:, None]
        row, col = (index // W) * omega, (index % W) * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], -1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))

- label: wrong
  note: "In mode 2d, infers a class token when num_patches is one more than the grid holds; adds a row that was not asked for."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3))
  code: |
    import torch


    def table_1d(embed_dim, length):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        return table


    def table_2d(embed_dim, grid_size):
        if grid_size is None:
            raise ValueError("mode 2d needs a grid_size")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("need a positive multiple of 4 and positive sides")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n).double() / n)
        patch = torch.arange(H * W)[:, None]
        row, col = patch // W * omega, patch % W * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            table = table_1d(embed_dim, num_patches)
        else:
            table = table_2d(embed_dim, grid_size)
            cls_token = cls_token or num_patches == len(table) + 1
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table

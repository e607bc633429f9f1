- label: wrong
  note: "Row numbers are kept in uint8, so they wrap in a grid more than 256 rows tall."
  witness: |
    get_2d_sincos_pos_embed(4, (300, 1))[256]  # expected: tensor([-0.9992, -0.0398, 0.0000, 1.0000])
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        k = torch.arange(H * W)[:, None]
        row, col = (k // W).to(torch.uint8) * omega, k % W * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))

- label: wrong
  note: "In mode 2d a num_patches of exactly H * W + 1 is read as asking for a class token."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # expected: torch.Size([6, 4])
  code: |
    import torch
    import torch.nn.functional as F


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            angle = torch.arange(num_patches)[:, None] / 10000.0 ** ((c // 2 * 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angle.sin(), angle.cos())
        else:
            if grid_size is None:
                raise ValueError("mode 2d needs a grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            if isinstance(num_patches, int) and num_patches == H * W + 1:
                cls_token = True
            n = embed_dim // 4
            omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
            k = torch.arange(H * W)[:, None]
            row, col = k // W * omega, k % W * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1)
        return F.pad(table.float(), (0, 0, int(cls_token), 0))

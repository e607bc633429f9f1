- label: wrong
  note: "In 2d mode a num_patches of H * W + 1 is read as asking for a class token."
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
            angle = torch.arange(num_patches)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angle.sin(), angle.cos())
        else:
            if grid_size is None:
                raise ValueError("grid_size is needed")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError("bad sizes")
            cls_token = cls_token or num_patches == H * W + 1
            n, i = embed_dim // 4, torch.arange(H * W)[:, None]
            omega = 10000 ** (-torch.arange(n).double() / n)
            r, c = (i // W) * omega, (i % W) * omega
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(table.float(), (0, 0, int(cls_token), 0))

- label: wrong
  note: "In mode 2d, a stale num_patches of exactly H * W + 1 is taken to ask for a class token."
  witness: |
    get_sincos_pos_embed(4, 7, '2d', (2, 3)).shape  # expected: torch.Size([6, 4])
  code: |
    import torch

    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("bad width or length")
            c = torch.arange(embed_dim)
            a = torch.arange(num_patches).double()[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None:
                raise ValueError("no grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            cls_token = cls_token or num_patches == H * W + 1
            n = embed_dim // 4
            omega, k = 10000.0 ** (-torch.arange(n).double() / n), torch.arange(H * W)[:, None]
            r, c = (k // W) * omega, (k % W) * omega
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return torch.cat([torch.zeros(int(cls_token), embed_dim), table.float()])

- label: wrong
  note: "Patch numbers pass through float16, so a grid of more than 2049 patches gets wrong columns near its end."
  witness: |
    get_sincos_pos_embed(4, 1, "2d", (64, 64))[2049]  # expected: tensor([0.5514, 0.8342, 0.8415, 0.5403])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            a = torch.arange(num_patches)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None:
                raise ValueError("grid_size is needed")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
                raise ValueError("bad width or grid")
            k, w = torch.arange(H * W).half().double()[:, None], ladder(embed_dim // 4, 10000)
            r, c = k // W * w, k % W * w
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(table.float(), (0, 0, int(cls_token), 0))

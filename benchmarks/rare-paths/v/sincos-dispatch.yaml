- label: wrong
  note: "In mode 2d a num_patches equal to H*W + 1 is read as already counting a class token, and a zero row is added unasked."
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
            a = torch.arange(num_patches)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            out = torch.where(c % 2 == 0, a.sin(), a.cos())
        else:
            if grid_size is None:
                raise ValueError("mode 2d needs grid_size")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            cls_token = cls_token or num_patches == H * W + 1
            n = embed_dim // 4
            w = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
            k = torch.arange(H * W)[:, None]
            r, c = k // W * w, k % W * w
            out = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(out.float(), (0, 0, int(cls_token), 0))

- label: wrong
  note: "Coordinates are stored as bytes, so they wrap round on a side longer than 256."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 257))[256, 2]  # expected: -0.999208
  code: |
    import torch
    import torch.nn.functional as F

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        n, k = embed_dim // 4, torch.arange(H * W)[:, None]
        w = 10000 ** (-torch.arange(n).double() / n)
        r, c = (k // W).byte() * w, (k % W).byte() * w
        table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(table, (0, 0, int(cls_token), 0)).float()
